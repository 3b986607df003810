import { SchedulerCore } from '../../core/scheduler/scheduler.js';
import type { Scheduler } from '../../core/scheduler/types.js';
import { Binding, useBinding } from '../binding/binding.js';
import { useSchedulerCore } from '../context.js';

class ScopeBinding extends Binding<undefined> {
  protected update(): void {
    this.scheduler.open();
  }

  protected makeIdle(): void {
    // It has no argument that could be bad.
  }

  protected setShown(shown: boolean): void {
    if (!shown) this.scheduler.clear();
  }

  protected end(): void {
    this.scheduler.dispose();
  }
}

/**
 * Gives the component a scope of its own, for timers made in handlers and effects. It is cleared whenever React
 * cleans up the component's effects, and disposed on unmount.
 *
 * @example
 * const scope = useTimerScope();
 * const flash = () => scope.timeout(() => setLit(false), 200);
 */
export function useTimerScope(): Scheduler {
  const parent = useSchedulerCore();
  return useBinding(
    () => new ScopeBinding(new SchedulerCore('useTimerScope', parent.loop, parent, undefined)),
    undefined,
  ).scheduler;
}
