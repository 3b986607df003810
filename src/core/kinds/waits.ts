import { afterTurn } from '../clock/event-loop.js';
import { frameLineOf } from '../kernel/frame-line.js';
import type { Runnable } from '../kernel/runnable.js';
import type { Scope } from '../kernel/scope.js';
import type { WaitForOptions, WaitOptions } from '../types/timer.js';
import { checkType } from '../values/checks.js';
import { readDelay } from '../values/delay.js';
import { readDuration } from '../values/duration.js';
import { createEveryFrame, everyFrameSettings } from './timer/every-frame.js';
import { checkFrames, timeoutSettings } from './timer/settings.js';
import { createTimer } from './timer/timer.js';

/** Makes the idle timers of one wait, whose arguments have been checked. Any of them may call `settle`. */
export type WaitPlan = (settle: (result: boolean) => void) => Runnable[];

export function planDelay(caller: string, scope: Scope, delay: unknown): WaitPlan {
  const parsed = readDelay(caller, 'delay', delay, scope.wall);
  return (settle) => [
    createTimer(
      scope,
      timeoutSettings(() => settle(true), parsed),
    ),
  ];
}

export function planFrames(caller: string, scope: Scope, frames: unknown): WaitPlan {
  const count = checkFrames(caller, 'frames', frames);
  return (settle) => [
    createTimer(
      scope,
      timeoutSettings(() => settle(true), count),
      frameLineOf(scope),
    ),
  ];
}

export function planTest(caller: string, scope: Scope, test: () => boolean, options?: WaitForOptions): WaitPlan {
  checkType(caller, 'test', 'function', test);
  const limit = Math.max(0, readDuration(caller, 'timeout', options?.timeout ?? Infinity));
  return (settle) => {
    const check = (isLastTry: boolean): void => {
      try {
        const passed = test();
        if (passed || isLastTry) settle(!!passed);
      } catch (error) {
        settle(false);
        throw error;
      }
    };
    // Last in the frame, so that it sees what the frame's updates did.
    const tester = createEveryFrame(
      scope,
      everyFrameSettings(caller, () => check(false), { order: Infinity }),
    );
    // It tests once more, since a hidden page has had no frames to test in.
    const timeout = createTimer(
      scope,
      timeoutSettings(() => check(true), limit),
    );
    timeout.makeAuxiliary();
    return [tester, timeout];
  };
}

/** How many waits in a row may be cancelled from the start, before the loop that makes them is stopped. */
export const MAX_STREAK = 100;
/** For each disposed scope or aborted signal: how many waits were begun on it in a row, and whether one is unsettled. */
const streaks = /* @__PURE__ */ new WeakMap<object, { length: number; unsettled: boolean }>();

/** The result of a wait that is cancelled from the start. A loop that ignores it would never yield, so it rejects in the end. */
function alreadyCancelled(caller: string, owner: object): Promise<boolean> {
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

/** Starts a wait's timers, and cancels them all when one settles it or is cancelled. */
export function startWait(
  plan: WaitPlan,
  { label, signal }: WaitOptions,
  resolve: (result: boolean) => void,
): Runnable[] {
  let settled = false;
  const settle = (result: boolean): void => {
    if (settled) return;
    settled = true;
    resolve(result);
    for (const timer of timers) timer.cancel();
  };
  const timers = plan(settle);
  for (const timer of timers) {
    timer.setOnCancel(() => settle(false));
    timer.begin({ label, signal });
  }
  return timers;
}

export function wait(caller: string, scope: Scope, plan: WaitPlan, options: WaitOptions | undefined): Promise<boolean> {
  if (scope.disposed) return alreadyCancelled(caller, scope);
  if (options?.signal?.aborted) return alreadyCancelled(caller, options.signal);
  return new Promise((resolve) => startWait(plan, options ?? {}, resolve));
}
