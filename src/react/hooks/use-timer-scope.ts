import type { Scheduler } from '../../core/index.js';
import { schedulerOf, Scope } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';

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
