import type { Timed, Timer } from '../types/timer.js';

/** A function whose calls are put off or dropped. Its methods can be passed on alone. */
export interface Debounced<Args extends unknown[] = []> {
  (...args: Args): void;
  /** Makes the waiting call now, if there is one. */
  flush(): void;
  /** Drops the waiting call, and forgets the earlier ones. */
  cancel(): void;
  /** Whether a call is waiting. */
  isPending(): boolean;
  /** The wait, for a widget to draw. */
  readonly timer: Timed;
}

/** What debouncing and throttling share: one timeout, and the arguments of the call that waits for it. */
export abstract class Pacer<Args extends unknown[], Options> {
  /** Whether `timer` is running. */
  protected waiting = false;
  protected pending: Args | undefined = undefined;

  /**
   * @param timer An idle timeout that calls `onTimer`.
   * @param now Gives the time of its scope.
   */
  constructor(
    protected readonly timer: Timer,
    protected readonly now: () => number,
    public fn: (...args: Args) => unknown,
  ) {}

  /** Checks and applies its settings. */
  abstract configure(caller: string, wait: unknown, options: Options | undefined): void;
  abstract call(args: Args): void;
  abstract flush(): unknown;
  abstract onTimer(): unknown;

  cancel(): void {
    this.onStopped(false);
    this.timer.cancel();
  }

  /** Call it when the timer turns idle. A call that is kept can still be flushed. */
  onStopped(keepsCall: boolean): void {
    this.waiting = false;
    if (!keepsCall) this.pending = undefined;
  }

  /** Makes the function that users get. */
  toFunction(): Debounced<Args> {
    const methods = {
      flush: () => void this.flush(),
      cancel: () => this.cancel(),
      isPending: () => !!this.pending,
    };
    const paced = Object.assign((...args: Args) => this.call(args), methods);
    return Object.defineProperty(paced, 'timer', { get: () => this.showTimer() }) as Debounced<Args>;
  }

  protected showTimer(): Timed {
    return this.timer;
  }

  /** Gives false if the timer cannot start, since its scope or its component has ended. */
  protected wait(time: number): boolean {
    this.timer.restart(time);
    return (this.waiting = this.timer.status !== 'idle');
  }

  /** Makes the waiting call. It gives the result, so that a timer can report a rejection. */
  protected callPending(): unknown {
    const { pending, fn } = this;
    this.pending = undefined;
    return pending && fn(...pending);
  }
}
