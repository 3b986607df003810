import { schedulerOf } from '../../core/scheduler/scheduler.js';
import type { Scheduler } from '../../core/types/scheduler.js';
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
