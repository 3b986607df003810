import { schedulerOf } from '../../core/scheduler/scheduler.js';
import { Scope } from '../../core/runtime/scope.js';
import type { Scheduler } from '../../core/types/scheduler.js';
import { Binding, useBinding } from '../lifecycle/binding.js';
import { useNearestScope } from '../context.js';

class ScopeBinding extends Binding<undefined> {
  protected update(): void {
    this.scope.open();
  }

  protected override setShown(shown: boolean): void {
    if (!shown) this.scope.clear();
  }

  protected override onUnmount(): void {
    this.scope.dispose();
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
  const parent = useNearestScope();
  const { scope } = useBinding(() => new ScopeBinding(new Scope('useTimerScope', parent.loop, parent)), undefined);
  return schedulerOf(scope);
}
