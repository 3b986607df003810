import type { Scope } from '../kernel/scope.js';
import { timeoutSettings } from '../kinds/timer/settings.js';
import { createTimer, type TimerCore } from '../kinds/timer/timer.js';
import type { Pausable, WaitOptions } from '../types/timer.js';
import { checkType } from '../values/checks.js';
import { type Duration, readLimit } from '../values/duration.js';
import { type OptionTypes, readOptions, unlessEvent } from '../values/options.js';

/** A function whose calls are put off or dropped. Its methods can be passed on alone. */
export interface Debounced<Args extends unknown[] = []> extends Pick<Pausable, 'pause' | 'resume'> {
  (...args: Args): void;
  /** Makes the waiting call now, if there is one. */
  flush(): void;
  /** Drops the waiting call, and forgets the earlier ones. */
  cancel(): void;
  /** Whether a call is waiting. */
  isPending(): boolean;
  /** The wait, for a widget to draw. */
  readonly timer: Pausable;
}

/** The checked arguments of a debounce or a throttle. */
export interface PacerSettings<Args extends unknown[]> {
  readonly fn: (...args: Args) => unknown;
  readonly wait: number;
  readonly maxWait: number;
  readonly leading: boolean | undefined;
  readonly trailing: boolean;
}

export const PACER_OPTIONS: OptionTypes = { leading: 'boolean', trailing: 'boolean' };

export function pacerSettings<Args extends unknown[]>(
  caller: string,
  fn: (...args: Args) => unknown,
  wait: Duration,
  options: { leading?: boolean; trailing?: boolean; maxWait?: Duration } | undefined,
): PacerSettings<Args> {
  const { leading, trailing = true, maxWait = Infinity } = readOptions(options);
  checkType(caller, 'fn', 'function', fn);
  return {
    fn,
    wait: readLimit(caller, 'wait', wait),
    maxWait: readLimit(caller, 'maxWait', maxWait),
    leading,
    trailing,
  };
}

/** What debouncing and throttling share: one timeout, and the arguments of the call that waits for it. */
export abstract class Pacer<Args extends unknown[]> {
  readonly timer: TimerCore;
  settings: PacerSettings<Args> = { fn() {}, wait: 0, maxWait: Infinity, leading: undefined, trailing: true };
  protected pending: Args | undefined = undefined;
  /** A waiting call that keeps its function, whatever the settings become. */
  private pinned: [args: Args, fn: (...args: Args) => unknown] | undefined;

  /** @param keepsLastCall Whether a waiting call can still be flushed after the timer's scope or component has ended. */
  constructor(scope: Scope, keepsLastCall = false) {
    const timer = (this.timer = createTimer(
      scope,
      timeoutSettings(() => this.onTimer(), 0),
    ));
    timer.setOnCancel(() => (timer.canStart || !keepsLastCall) && (this.pending = undefined));
  }

  abstract configure(settings: PacerSettings<Args>): void;
  abstract call(args: Args): void;
  /** This and `onTimer` give the result of any call, so that a rejection can be reported. */
  abstract flush(): unknown;
  protected abstract onTimer(): unknown;

  cancel(): void {
    this.pending = undefined;
    this.timer.cancel();
  }

  /** Ties the waiting call to the present function, unless it is tied to one already. */
  pin(): void {
    if (this.pending && this.pinned?.[0] !== this.pending) this.pinned = [this.pending, this.settings.fn];
  }

  /** Gives the waiting call, if there is one, and forgets it. */
  takePending(): (() => unknown) | undefined {
    const { pending } = this;
    const fn = pending && this.pinned?.[0] === pending ? this.pinned[1] : this.settings.fn;
    this.pending = this.pinned = undefined;
    return pending && (() => fn(...pending));
  }

  /** Makes the function that users get. */
  toFunction(): Debounced<Args> {
    const { timer } = this;
    return Object.assign((...args: Args) => this.call(args), {
      flush: () => void this.flush(),
      cancel: () => this.cancel(),
      isPending: () => !!this.pending,
      pause: (reason?: unknown) => timer.pause(unlessEvent(reason)),
      resume: (reason?: unknown) => timer.resume(unlessEvent(reason)),
      timer,
    });
  }

  /** Gives false if the timer cannot start, since its scope or its component has ended. */
  protected wait(time: number): boolean {
    this.timer.setDelay(Math.max(0, time));
    return this.timer.startRun();
  }

  protected callPending(): unknown {
    return this.takePending()?.();
  }
}

/** Sets up a new pacer, for a factory. */
export function startPacer<Args extends unknown[]>(
  pacer: Pacer<Args>,
  settings: PacerSettings<Args>,
  options: WaitOptions | undefined,
): Debounced<Args> {
  pacer.configure(settings);
  pacer.timer.begin(options, false);
  return pacer.toFunction();
}
