import { Alarm } from '../kernel/alarm.js';
import { steadyScope } from '../kernel/roots.js';
import type { Scope } from '../kernel/scope.js';

/** The alarm that ends a `pauseFor`, which is also its reason. */
class HitStop extends Alarm {}

export function startHitStop(scope: Scope, time: number): void {
  const resume = (): void => {
    hitStop.clear();
    scope.disposeListeners.delete(resume);
    scope.setReason(hitStop, false);
  };
  const hitStop = new HitStop(resume);
  hitStop.set(steadyScope(scope.loop).timeLine, time);
  scope.disposeListeners.add(resume);
  scope.setReason(hitStop, true);
}

/** Whether a scope is paused by more than a hit-stop, which is too brief to count as a pause. */
export function isPausedForLong({ reasons, leader }: Scope): boolean {
  for (const reason of reasons) if (!(reason instanceof HitStop)) return true;
  return !!leader && isPausedForLong(leader);
}
