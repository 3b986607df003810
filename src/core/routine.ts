import { guard } from './scheduler/report.js';
import { checkScheduler } from './scheduler/roots.js';
import { ownAbortReason } from './scheduler/signals.js';
import { AUXILIARY, DONE, HELD } from './scheduler/timed.js';
import type { Timeline } from './scheduler/timeline.js';
import { type TimerCallback, TimerCore } from './scheduler/timer.js';
import { checkTimerOptions, startTimer } from './scheduler/timer-settings.js';
import type { Scheduler, Timed, TimerOptions } from './scheduler/types.js';
import { MAX_STREAK, planDelay, planFrames, planTest, startWait, type WaitPlan } from './scheduler/waits.js';
import { checkType } from './values/checks.js';
import type { Delay } from './values/delay.js';
import type { Duration } from './values/duration.js';

/** What a routine's script is given. Each sleep throws when the routine is cancelled; do not swallow that. */
export interface RoutineTools {
  sleep: (delay: Delay) => Promise<boolean>;
  sleepFrames: (frames: number) => Promise<boolean>;
  /** Tests each frame. Gives false if `timeout` comes first. */
  sleepUntil: (test: () => boolean, options?: { timeout?: Duration }) => Promise<boolean>;
  /** Aborts on cancel, restart, clear or unmount. */
  signal: AbortSignal;
}

/** The body of a routine. */
export type RoutineScript = (tools: RoutineTools) => Promise<void>;

/** The handle of a routine. As a `Timed`, it is endless, and `'done'` once its script has ended. */
export interface Routine extends Timed {
  /** Ignored while running or paused. */
  start(): void;
  /** Stops the script, and runs it from the top at the next wake. */
  restart(): void;
  /** Stops the script at its sleep. Its `finally` blocks run. */
  cancel(): void;
  /** Holds its sleeps until each reason has been resumed. */
  pause(reason?: string): void;
  resume(reason?: string): void;
}

/** Sleeps end one at a time, so that a script that cancels another is seen to have done so. */
let lastTurn: Promise<unknown> | undefined;

function inTurn(action: () => void): void {
  lastTurn = (lastTurn ?? Promise.resolve()).then(action);
}

/** A timer that is due at once, and then endless for as long as its script runs. */
export class RoutineCore extends TimerCore {
  private readonly sleeps = new Set<TimerCore>();

  constructor(line: Timeline, script: RoutineScript) {
    // The script lives where a timer's callback does, so that the hooks treat both alike.
    super(line, script as unknown as TimerCallback);
    this.ownRepeat.delay = 0;
  }

  override get kind(): string {
    return 'routine';
  }

  override restart(): void {
    this.begin();
  }

  override fire(): void {
    const run = this.order;
    const finish = (): void => {
      if (this.order !== run || !this.live) return;
      this.end(DONE);
      this.changed();
    };
    this.shape(Infinity, 0);
    const pending = guard(this, this.callback as unknown as RoutineScript, this.makeTools(run));
    if (pending) void pending.then(finish);
    else finish();
  }

  override hold(bit: number, on: boolean): void {
    super.hold(bit, on);
    for (const sleep of this.sleeps) sleep.hold(bit, on);
  }

  override launch(): void {
    this.endSleeps();
    super.launch();
  }

  override end(outcome: number): void {
    super.end(outcome);
    this.endSleeps();
  }

  private endSleeps(): void {
    for (const sleep of this.sleeps) sleep.abandon();
  }

  private makeTools(run: number): RoutineTools {
    const { scope, signal } = this;
    const isOver = (): boolean => this.order !== run || !this.live;
    let ignored = 0;

    const sleep = (plan: WaitPlan): Promise<boolean> => {
      const promise = new Promise<boolean>((resolve, reject) => {
        const wakeUp = (result: boolean): void =>
          inTurn(() => (isOver() ? reject(signal.reason ?? ownAbortReason()) : resolve(result)));
        if (!isOver()) this.startSleep(plan, wakeUp);
        else if (++ignored < MAX_STREAK) wakeUp(false);
        // To throw again would spin for ever, so this sleep never ends.
        else if (ignored === MAX_STREAK)
          this.report(
            new Error('sleep: the routine was cancelled, but its script catches that and goes on. Rethrow it'),
          );
      });
      // A sleep that lost a race has nobody to hear it throw.
      promise.catch(() => {});
      return promise;
    };
    return {
      sleep: (delay) => sleep(planDelay('sleep', scope, delay)),
      sleepFrames: (frames) => sleep(planFrames('sleepFrames', scope, frames)),
      sleepUntil: (test, options) => sleep(planTest('sleepUntil', scope, test, options)),
      signal,
    };
  }

  private startSleep(plan: WaitPlan, wakeUp: (result: boolean) => void): void {
    const heldLikeThis: WaitPlan = (settle) => {
      const made = plan(settle);
      for (const timer of made) {
        timer.state |= AUXILIARY | (this.state & HELD);
        this.sleeps.add(timer);
      }
      return made;
    };
    const timers = startWait(heldLikeThis, { label: this.details?.label }, (result) => {
      for (const timer of timers) this.sleeps.delete(timer);
      wakeUp(result);
    });
  }
}

/**
 * Starts a coroutine at the next wake. When it is cancelled its sleep throws, so the script stops where it is.
 *
 * @example
 * const blink = startRoutine(scheduler, async ({ sleep }) => {
 *   for (;;) {
 *     lamp.toggle();
 *     await sleep('500ms');
 *   }
 * });
 */
export function startRoutine(scheduler: Scheduler, script: RoutineScript, options?: TimerOptions): Routine {
  const caller = 'startRoutine';
  const { timeLine } = checkScheduler(caller, scheduler);
  const routine = new RoutineCore(timeLine, checkType(caller, 'script', 'function', script));
  return startTimer(routine, checkTimerOptions(caller, options));
}
