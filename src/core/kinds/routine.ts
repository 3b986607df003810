import { checkScheduler } from '../kernel/roots.js';
import { RUN_OPTIONS, Runnable, START_OPTIONS } from '../kernel/runnable.js';
import { ownAbortReason } from '../kernel/signals.js';
import type { Scheduler } from '../types/scheduler.js';
import type { Pausable, TimerOptions } from '../types/timer.js';
import { checkType } from '../values/checks.js';
import { type Delay, readDelay } from '../values/delay.js';
import { DEV } from '../values/development.js';
import type { Duration } from '../values/duration.js';
import { checkOptions } from '../values/options.js';
import { MAX_STREAK, planDelay, planFrames, planTest, startWait, type WaitPlan } from './waits.js';

/** What a routine's script is given. Each sleep throws when the routine is cancelled; do not swallow that. */
export interface RoutineTools {
  /** With `fromLast`, a duration counts from when the last sleep fell due, so that a loop of sleeps does not drift. */
  sleep: (delay: Delay, options?: { fromLast?: boolean }) => Promise<boolean>;
  sleepFrames: (frames: number) => Promise<boolean>;
  /** Tests each frame. Gives false if `timeout` comes first. */
  sleepUntil: (test: () => boolean, options?: { timeout?: Duration }) => Promise<boolean>;
  /** Aborts on cancel, restart, clear or unmount. */
  signal: AbortSignal;
}

/** The body of a routine. */
export type RoutineScript = (tools: RoutineTools) => Promise<void>;

/** The handle of a routine. As a `Timed`, it is endless, and `'done'` once its script has ended. A pause holds its sleeps. */
export interface Routine extends Pausable {
  /** Ignored while running or paused. */
  start(): void;
  /** Stops the script, and runs it from the top at the next wake. */
  restart(): void;
  /** Stops the script at its sleep. Its `finally` blocks run. */
  cancel(): void;
}

/** Sleeps end one at a time, so that a script that cancels another is seen to have done so. */
let lastTurn: Promise<unknown> | undefined;

function inTurn(action: () => void): void {
  lastTurn = (lastTurn ?? Promise.resolve()).then(action);
}

/** Its span is due at once, and then endless for as long as its script runs. */
export class RoutineCore extends Runnable implements Routine {
  readonly kind = 'routine';
  /** The timers of the sleeps that have not ended. */
  private readonly sleeps = new Set<Runnable>();
  script: RoutineScript | undefined;

  fire(): void {
    const { order } = this;
    const finish = (): void => {
      if (!this.isInRun(order)) return;
      this.end(true);
      this.notify('fire');
    };
    this.setSpan(Infinity, 0);
    const pending = this.call(this.script, this.makeTools(order));
    if (pending) void pending.then(finish);
    else finish();
  }

  override end(done: boolean, cancelled?: boolean): void {
    super.end(done, cancelled);
    this.cancelSleeps();
  }

  protected onStart(): void {
    this.cancelSleeps();
    this.setSpan(0, 0);
  }

  protected override onIdle(): void {
    this.setIdleLength(0);
  }

  protected override reschedule(): void {
    super.reschedule();
    for (const sleep of this.sleeps) sleep.setHeld(this.pausedOrHeld);
  }

  private cancelSleeps(): void {
    for (const sleep of this.sleeps) sleep.cancel();
  }

  private makeTools(order: number): RoutineTools {
    const { scope, signal } = this;
    const isOver = (): boolean => !this.isInRun(order);
    let ignored = 0;
    // It is in the run's own time, which stands still while it is paused.
    let lastDue = 0;

    const sleep = (plan: WaitPlan, due?: number): Promise<boolean> => {
      const promise = new Promise<boolean>((resolve, reject) => {
        const wakeUp = (result: boolean): void => {
          lastDue = due ?? this.served;
          inTurn(() => (isOver() ? reject(signal.reason ?? ownAbortReason()) : resolve(result)));
        };
        if (!isOver()) this.startSleep(plan, wakeUp);
        else if (++ignored < MAX_STREAK) wakeUp(false);
        // To throw again would spin for ever, so this sleep never ends.
        else if (ignored === MAX_STREAK)
          this.report(
            new Error('sleep: the routine was cancelled, but its script catches that and goes on. Rethrow it'),
          );
      });
      // A sleep that lost a race has nobody to catch its rejection.
      promise.catch(() => {});
      return promise;
    };
    return {
      sleep: (delay, options) => {
        if (DEV) checkOptions('sleep', options, { fromLast: 'boolean' });
        const fromLast = options?.fromLast;
        const length = readDelay('sleep', 'delay', delay, scope.wall);
        if (typeof length === 'object') return sleep(planDelay('sleep', scope, delay));
        const { served } = this;
        const due = (fromLast ? lastDue : served) + length;
        return sleep(planDelay('sleep', scope, fromLast ? due - served : length), due);
      },
      sleepFrames: (frames) => sleep(planFrames('sleepFrames', scope, frames)),
      sleepUntil: (test, options) => {
        if (DEV) checkOptions('sleepUntil', options, { timeout: 'own' });
        return sleep(planTest('sleepUntil', scope, test, options));
      },
      signal,
    };
  }

  private startSleep(plan: WaitPlan, wakeUp: (result: boolean) => void): void {
    const heldLikeThis: WaitPlan = (settle) => {
      const made = plan(settle);
      for (const timer of made) {
        timer.makeAuxiliary();
        timer.setHeld(this.pausedOrHeld);
        this.sleeps.add(timer);
      }
      return made;
    };
    const timers = startWait(heldLikeThis, { label: this.label }, (result) => {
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
  if (DEV) checkOptions(caller, options, RUN_OPTIONS, START_OPTIONS);
  const routine = new RoutineCore(checkScheduler(caller, scheduler));
  routine.script = checkType(caller, 'script', 'function', script);
  return routine.begin(options);
}
