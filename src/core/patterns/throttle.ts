import type { Scheduler } from '../types/scheduler.js';
import { checkOptional, readOptions } from '../values/checks.js';
import { type Duration, readLimit } from '../values/duration.js';
import { createPaced } from './create-paced.js';
import { type Debounced, Pacer } from './pacer.js';

/** Options of `createThrottled`. */
export interface ThrottleOptions {
  /** Makes a call at once if no wait is going on. Default: true. */
  leading?: boolean;
  /** Makes the last call of a wait when that is over. Default: true. */
  trailing?: boolean;
  /** A name for error reports and the inspector. */
  label?: string;
}

/** Each call of `fn` begins a wait, in which there is no other. */
export class Throttler<Args extends unknown[]> extends Pacer<Args, ThrottleOptions> {
  private period = 0;
  private leading = true;
  private trailing = true;

  configure(caller: string, wait: unknown, options: ThrottleOptions | undefined): void {
    const { leading, trailing } = readOptions(caller, options);
    const { period, timer } = this;
    [this.period, this.leading, this.trailing] = [
      readLimit(caller, 'wait', wait),
      checkOptional(caller, 'leading', 'boolean', leading) ?? true,
      checkOptional(caller, 'trailing', 'boolean', trailing) ?? true,
    ];
    if (this.waiting && period !== this.period) timer.replace({ delay: this.period, keepElapsed: true });
  }

  call(args: Args): void {
    const { leading } = this;
    // The wait may be over, short of its wake.
    const beginsWait = !this.waiting || (leading && this.timer.remaining === 0);
    if (beginsWait && !this.wait(this.period)) return;
    const callsNow = beginsWait && leading;
    if (callsNow || this.trailing) this.pending = args;
    if (callsNow) this.callPending();
  }

  flush(): unknown {
    if (this.pending) this.wait(this.period);
    return this.callPending();
  }

  onTimer(): unknown {
    this.waiting = false;
    return this.flush();
  }
}

/**
 * Makes a function that calls `fn`, with its latest arguments, but never twice within `wait` of scope time.
 *
 * @example
 * const report = createThrottled(scheduler, (x: number, y: number) => socket.send(`${x},${y}`), 100);
 */
export function createThrottled<Args extends unknown[]>(
  scheduler: Scheduler,
  fn: (...args: Args) => unknown,
  wait: Duration,
  options?: ThrottleOptions,
): Debounced<Args> {
  return createPaced('createThrottled', Throttler<Args>, [scheduler, fn, wait, options]);
}
