import { checkScheduler } from '../kernel/roots.js';
import { RUN_OPTIONS } from '../kernel/runnable.js';
import type { Scheduler } from '../types/scheduler.js';
import type { WaitOptions } from '../types/timer.js';
import { DEV } from '../values/development.js';
import type { Duration } from '../values/duration.js';
import { checkOptions } from '../values/options.js';
import { type Debounced, Pacer, PACER_OPTIONS, type PacerSettings, pacerSettings, startPacer } from './pacer.js';

/** Options of `createThrottled`. */
export interface ThrottleOptions extends WaitOptions {
  /** Makes a call at once if no wait is going on. Default: true. */
  leading?: boolean;
  /** Makes the last call of a wait when that is over. Default: true. */
  trailing?: boolean;
}

/** Each call of `fn` begins a wait, in which there is no other. */
export class Throttler<Args extends unknown[]> extends Pacer<Args> {
  configure(settings: PacerSettings<Args>): void {
    if (settings.wait !== this.settings.wait) this.timer.replace({ delay: settings.wait, keepElapsed: true });
    this.settings = settings;
  }

  call(args: Args): void {
    const { wait, leading = true, trailing } = this.settings;
    // The wait may be over, short of its wake.
    const beginsWait = !this.timer.live || (leading && this.timer.remaining === 0);
    if (beginsWait && !this.wait(wait)) return;
    const callsNow = beginsWait && leading;
    if (callsNow || trailing) this.pending = args;
    if (callsNow) this.callPending();
  }

  flush(): unknown {
    if (this.pending) this.wait(this.settings.wait);
    return this.callPending();
  }

  protected onTimer(): unknown {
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
  const caller = 'createThrottled';
  if (DEV) checkOptions(caller, options, RUN_OPTIONS, PACER_OPTIONS);
  return startPacer(
    new Throttler(checkScheduler(caller, scheduler)),
    pacerSettings(caller, fn, wait, options),
    options,
  );
}
