import { fakeClock } from '../clock/fake-timers.js';
import type { Scheduler } from '../types/scheduler.js';
import type { Timed } from '../types/timer.js';
import { checkOptional, readOptions } from '../values/checks.js';
import { type Duration, readLimit } from '../values/duration.js';
import { TOLERANCE } from '../values/rounding.js';
import { createPaced } from './create-paced.js';
import { type Debounced, Pacer } from './pacer.js';

/** Options of `createDebounced`, with lodash's meanings and defaults. */
export interface DebounceOptions {
  /** Makes the first call of a burst at once. Default: false. */
  leading?: boolean;
  /** Makes the last call of a burst when the wait is over. Default: true. */
  trailing?: boolean;
  /** The longest that a call is put off. Default: no limit. */
  maxWait?: Duration;
  /** A name for error reports and the inspector. */
  label?: string;
}

export class Debouncer<Args extends unknown[]> extends Pacer<Args, DebounceOptions> {
  private quietTime = 0;
  private maxWait = Infinity;
  private leading = false;
  private trailing = true;
  // Times in its scope. `maxWait` counts from `burstAt`: the start of the burst, or its latest call of `fn`.
  private calledAt = -Infinity;
  private burstAt = -Infinity;
  private waitingSince = 0;
  /**
   * Until someone asks for the timer, a call leaves it alone, and it is set anew when it goes off too early. Not so under
   * fake timers, where a test may run just the next timeout.
   */
  private isShown = false;

  configure(caller: string, wait: unknown, options: DebounceOptions | undefined): void {
    const { leading, trailing, maxWait = Infinity } = readOptions(caller, options);
    const { deadline } = this;
    [this.quietTime, this.maxWait, this.leading, this.trailing] = [
      readLimit(caller, 'wait', wait),
      readLimit(caller, 'maxWait', maxWait),
      checkOptional(caller, 'leading', 'boolean', leading) ?? false,
      checkOptional(caller, 'trailing', 'boolean', trailing) ?? true,
    ];
    if (this.waiting && deadline !== this.deadline) this.setTimer();
  }

  call(args: Args): void {
    const { waiting, leading, trailing, quietTime } = this;
    const now = this.now();
    const hasWaitedMost = now - this.burstAt >= this.maxWait - TOLERANCE;
    const beginsBurst = hasWaitedMost || now - this.calledAt >= quietTime - TOLERANCE;
    // A call can find the timer overdue, short of its wake. It then stands in for the waiting one.
    const callsNow = waiting
      ? quietTime > 0 && (leading ? beginsBurst : trailing && hasWaitedMost)
      : leading && beginsBurst;
    this.calledAt = now;
    if (callsNow || !waiting) {
      this.waitingSince = now;
      if (beginsBurst) this.burstAt = now;
    }
    if ((callsNow || !waiting || this.isShown || fakeClock()) && !this.setTimer(now)) return;
    if (callsNow || trailing) this.pending = args;
    if (callsNow) this.callPending();
  }

  flush(): unknown {
    const { pending } = this;
    this.timer.cancel();
    this.pending = pending;
    return this.endWait();
  }

  onTimer(): unknown {
    return this.now() < this.deadline - TOLERANCE ? this.setTimer() : this.endWait();
  }

  override cancel(): void {
    this.calledAt = -Infinity;
    super.cancel();
  }

  protected override showTimer(): Timed {
    if (!this.isShown && this.waiting) this.setTimer();
    this.isShown = true;
    return this.timer;
  }

  /** As in lodash, a wait that has begun is not cut short by what an earlier one used up of `maxWait`. */
  private get deadline(): number {
    const { quietTime, maxWait } = this;
    const least = this.waitingSince + Math.min(quietTime, maxWait);
    return Math.max(least, Math.min(this.calledAt + quietTime, this.burstAt + maxWait));
  }

  private setTimer(now = this.now()): boolean {
    return this.wait(this.deadline - now);
  }

  private endWait(): unknown {
    this.waiting = false;
    if (this.pending) this.burstAt = this.now();
    return this.callPending();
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
  return createPaced('createDebounced', Debouncer<Args>, [scheduler, fn, wait, options]);
}
