import { checkScheduler } from '../kernel/roots.js';
import { RUN_OPTIONS } from '../kernel/runnable.js';
import type { Scheduler } from '../types/scheduler.js';
import type { WaitOptions } from '../types/timer.js';
import { DEV } from '../values/development.js';
import type { Duration } from '../values/duration.js';
import { checkOptions, type OptionTypes } from '../values/options.js';
import { TOLERANCE } from '../values/rounding.js';
import { type Debounced, Pacer, PACER_OPTIONS, type PacerSettings, pacerSettings, startPacer } from './pacer.js';

/** Options of `createDebounced`, with lodash's meanings and defaults. */
export interface DebounceOptions extends WaitOptions {
  /** Makes the first call of a burst at once. Default: false. */
  leading?: boolean;
  /** Makes the last call of a burst when the wait is over. Default: true. */
  trailing?: boolean;
  /** The longest that a call is put off. Default: no limit. */
  maxWait?: Duration;
}

export const DEBOUNCE_OPTIONS: OptionTypes = { maxWait: 'own' };

export class Debouncer<Args extends unknown[]> extends Pacer<Args> {
  // Times in its scope. `maxWait` counts from `burstAt`: the start of the burst, or its latest call of `fn`.
  private calledAt = -Infinity;
  private burstAt = -Infinity;
  private waitingSince = 0;

  configure(settings: PacerSettings<Args>): void {
    const { deadline } = this;
    this.settings = settings;
    if (this.timer.live && deadline !== this.deadline) this.wait(this.deadline - this.now);
  }

  call(args: Args): void {
    const { wait, maxWait, leading, trailing } = this.settings;
    const { now } = this;
    const { live: waiting, pausedOrHeld } = this.timer;
    const hasWaitedMost = now - this.burstAt >= maxWait - TOLERANCE;
    const beginsBurst = hasWaitedMost || now - this.calledAt >= wait - TOLERANCE;
    // A call can find the timer overdue, short of its wake. It then stands in for the waiting one.
    const callsNow = waiting
      ? wait > 0 && !pausedOrHeld && (leading ? beginsBurst : trailing && hasWaitedMost)
      : leading && beginsBurst;
    this.calledAt = now;
    if (callsNow || !waiting) {
      this.waitingSince = now;
      if (beginsBurst) this.burstAt = now;
    }
    if (!this.wait(this.deadline - now)) return;
    if (callsNow || trailing) this.pending = args;
    if (callsNow) this.callPending();
  }

  flush(): unknown {
    const { pending } = this;
    this.timer.cancel();
    this.pending = pending;
    return this.onTimer();
  }

  override cancel(): void {
    this.calledAt = -Infinity;
    super.cancel();
  }

  protected onTimer(): unknown {
    if (this.pending) this.burstAt = this.now;
    return this.callPending();
  }

  private get now(): number {
    return this.timer.line.now;
  }

  /** As in lodash, a wait that has begun is not cut short by what an earlier one used up of `maxWait`. */
  private get deadline(): number {
    const { wait, maxWait } = this.settings;
    return Math.max(
      this.waitingSince + Math.min(wait, maxWait),
      Math.min(this.calledAt + wait, this.burstAt + maxWait),
    );
  }
}

/**
 * Makes a function that calls `fn`, with its latest arguments, once it has not been called for `wait` of scope time.
 *
 * @example
 * const save = createDebounced(scheduler, (text: string) => upload(text), '500ms', { maxWait: '5s' });
 */
export function createDebounced<Args extends unknown[]>(
  scheduler: Scheduler,
  fn: (...args: Args) => unknown,
  wait: Duration,
  options?: DebounceOptions,
): Debounced<Args> {
  const caller = 'createDebounced';
  if (DEV) checkOptions(caller, options, RUN_OPTIONS, PACER_OPTIONS, DEBOUNCE_OPTIONS);
  return startPacer(
    new Debouncer(checkScheduler(caller, scheduler)),
    pacerSettings(caller, fn, wait, options),
    options,
  );
}
