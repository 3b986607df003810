import type { Scheduler } from '../../core/index.js';
import { schedulerOf } from '../../core/inner.js';
import { useNearestScope } from '../context.js';

/**
 * Gives the nearest provider's scheduler, or the default one. Timers made on it outlive the component.
 *
 * @example
 * const scheduler = useScheduler();
 * const openMenu = () => scheduler.pause('menu');
 */
export function useScheduler(): Scheduler {
  return schedulerOf(useNearestScope());
}
