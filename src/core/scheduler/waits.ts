import { afterTurn } from '../clock/event-loop.js';
import { checkType } from '../values/checks.js';
import { readDelay } from '../values/delay.js';
import { readDuration } from '../values/duration.js';
import { EveryFrame } from './every-frame.js';
import type { Scope } from './scope.js';
import { AUXILIARY } from './timed.js';
import { makeTimer, type TimerCore } from './timer.js';
import { applyTimerOptions, checkFrames, checkTimerOptions } from './timer-settings.js';
import type { WaitForOptions, WaitOptions } from './types.js';

/** Makes the idle timers of one wait, whose arguments have been checked. Any of them may call `settle`. */
export type WaitPlan = (settle: (result: boolean) => void) => TimerCore[];

export function planDelay(caller: string, scope: Scope, delay: unknown): WaitPlan {
  const parsed = readDelay(caller, 'delay', delay);
  return (settle) => [makeTimer(scope.timeLine, () => settle(true), parsed)];
}

export function planFrames(caller: string, scope: Scope, frames: unknown): WaitPlan {
  const count = checkFrames(caller, frames);
  return (settle) => [makeTimer(scope.frameLine, () => settle(true), count)];
}

export function planTest(caller: string, scope: Scope, test: () => boolean, options?: WaitForOptions): WaitPlan {
  checkType(caller, 'test', 'function', test);
  const limit = Math.max(0, readDuration(caller, 'timeout', options?.timeout ?? Infinity));
  return (settle) => {
    const tester = new EveryFrame(scope.timeLine, () => {
      try {
        if (test()) settle(true);
      } catch (error) {
        settle(false);
        throw error;
      }
    });
    // Last in the frame, so that it sees what the frame's updates did.
    tester.rank = Infinity;
    const timeout = makeTimer(scope.timeLine, () => settle(false), limit);
    timeout.state |= AUXILIARY;
    return [tester, timeout];
  };
}

export const MAX_STREAK = 100;
/** For each dead scope or signal: how many waits were begun on it one after another, and whether one is unsettled. */
const streaks = /* @__PURE__ */ new WeakMap<object, { length: number; unsettled: boolean }>();

/** The result of a wait that is cancelled from birth. A loop that ignores it would never yield, so that is broken. */
function bornCancelled(caller: string, owner: object): Promise<boolean> {
  const streak = streaks.get(owner) ?? { length: 0, unsettled: false };
  if (streak.length === 0) {
    streaks.set(owner, streak);
    afterTurn(() => streaks.get(owner) === streak && streaks.delete(owner));
  }
  const settled = Promise.resolve(false);
  if (streak.unsettled) return settled;
  if (++streak.length >= MAX_STREAK) {
    return Promise.reject(
      new Error(`${caller}: ${MAX_STREAK} waits in a row were already cancelled. End the loop when a wait gives false`),
    );
  }
  streak.unsettled = true;
  void settled.then(() => (streak.unsettled = false));
  return settled;
}

/** Starts a wait's timers, and ends them all when one settles it or is cancelled. */
export function startWait(plan: WaitPlan, options: WaitOptions, resolve: (result: boolean) => void): TimerCore[] {
  const settle = (result: boolean): void => {
    resolve(result);
    for (const timer of timers) if (timer.live) timer.end(0);
  };
  const timers = plan(settle);
  for (const timer of timers) {
    applyTimerOptions(timer, options);
    timer.ownDetails.onCancel = () => settle(false);
    timer.begin();
  }
  return timers;
}

export function wait(caller: string, scope: Scope, plan: WaitPlan, options: WaitOptions | undefined): Promise<boolean> {
  const checked = checkTimerOptions(caller, options);
  if (scope.disposed) return bornCancelled(caller, scope);
  if (checked.signal?.aborted) return bornCancelled(caller, checked.signal);
  return new Promise((resolve) => startWait(plan, checked, resolve));
}
