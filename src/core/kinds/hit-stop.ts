import { steadyScope } from '../kernel/roots.js';
import type { Scope } from '../kernel/scope.js';
import { PlayedAlarm, steadyExactLine } from './played-alarm.js';

/** The alarm that ends a `pauseFor`, which is also its reason. */
export class HitStop extends PlayedAlarm {}

export function startHitStop(scope: Scope, time: number): void {
  const { loop, timeLine } = scope;
  const resume = (): void => {
    hitStop.clear();
    scope.disposeListeners.delete(resume);
    scope.setReason(hitStop, false);
  };
  const hitStop = new HitStop(resume);
  hitStop.set(timeLine.exact ? steadyExactLine(loop) : steadyScope(loop).timeLine, time);
  scope.disposeListeners.add(resume);
  scope.setReason(hitStop, true);
}

/** Whether a scope is paused by more than a hit-stop, which is too brief to count. Pauses above `top` are left out. */
export function isPausedForLong(scope: Scope, top?: Scope): boolean {
  for (const reason of scope.reasons) if (!(reason instanceof HitStop)) return true;
  return scope !== top && !!scope.leader && isPausedForLong(scope.leader, top);
}
