import type { Clock } from '../clock/clock.js';
import type { Delay } from '../values/delay.js';
import type { Duration } from '../values/duration.js';
import type {
  EveryFrameOptions,
  FramesOptions,
  RepeatOptions,
  Timer,
  TimerOptions,
  WaitForOptions,
  WaitOptions,
} from './timer.js';

/** Options of a scope. */
export interface ScopeOptions {
  /** Default: 1. */
  timeScale?: number;
  /** Starts paused, until `resume()`. */
  paused?: boolean;
  label?: string;
  /** Whether time flows while the page is hidden. Default: `'run'`. */
  whenHidden?: 'run' | 'pause';
  /** Ignores its ancestors' pause and scale, but ends with them. */
  independent?: boolean;
  /** Like `independent`, and it also counts device sleep, as a gap. Scopes below it do too. */
  realTime?: boolean;
  /** Plays out any gap as if there had been a wake at every deadline. Scopes below it do too. */
  exact?: boolean;
}

/** Hears what callbacks throw or reject with. `label` is the timer's, or else its nearest labelled scope's. */
export type ErrorHandler = (error: unknown, context: { label?: string }) => void;

/** Options of `createScheduler`. */
export interface SchedulerOptions extends ScopeOptions {
  /** Default: the page's one frame clock. */
  clock?: Clock;
  /** The time that dates follow, in epoch milliseconds. Pass server time here. While it gives `null`, dates wait. Default: the clock's. */
  getWallTime?: () => number | null;
  /** Default: `reportError`, or else `console.error`. */
  onError?: ErrorHandler;
}

/** A flow of time with its timers. Only this library makes one. */
export interface Scheduler {
  /** For the compiler alone. */
  readonly '~tickloom': 'scheduler';
  /** This scope's time in milliseconds, from 0. It stands still during a wake. */
  readonly now: number;
  /** Running or paused timers, those of its scopes included. */
  readonly size: number;
  /** Whether it stands still: for a reason of its own, an ancestor's, or a hidden page. */
  readonly paused: boolean;
  /** Its own speed. The scales of nested scopes multiply. */
  timeScale: number;
  /** Its speed with its ancestors' included. It is 0 while paused. */
  readonly effectiveTimeScale: number;
  /** The time that its dates follow, in epoch milliseconds. */
  readonly wallTime: number;
  /** Sets `timeScale`. The React Compiler forbids assigning to what a hook gave. */
  setTimeScale(scale: number): void;
  /** Pauses for this much unscaled time: a hit-stop. Each call is a pause of its own, so they overlap and do not add up. */
  pauseFor(duration: Duration): void;
  /** Adds a reason to stand still. Time flows again when each reason has been resumed. */
  pause(reason?: string): void;
  resume(reason?: string): void;
  /** Hears changes of pause and scale, its ancestors' too. Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Makes a nested scope. It lives until it or an ancestor is disposed. */
  scope(options?: ScopeOptions): Scheduler;

  /** Calls back once, after a duration or at a date. */
  timeout(callback: (timer: Timer) => void, delay: Delay, options?: TimerOptions): Timer;
  /** Calls back each period, without drift. */
  repeat(callback: (timer: Timer) => unknown, period: Duration, options?: RepeatOptions): Timer;
  /** Calls back after a number of drawn frames. */
  frames(callback: (timer: Timer) => void, frames: number, options?: FramesOptions): Timer;
  /** Calls back each frame, with the scope time since the last call. */
  everyFrame(callback: (delta: number) => void, options?: EveryFrameOptions): Timer;
  /** Runs a callback in a later wake, first in, first out, within about 5 ms a wake. */
  post(callback: () => void): void;

  /** Gives true when due, and false when cancelled. */
  wait(delay: Delay, options?: WaitOptions): Promise<boolean>;
  /** Gives true after a number of drawn frames, and false when cancelled. */
  waitFrames(frames: number, options?: WaitOptions): Promise<boolean>;
  /** Gives true in the first frame in which `test` passes, and false when cancelled or timed out. */
  waitFor(test: () => boolean, options?: WaitForOptions): Promise<boolean>;

  /** Cancels everything here and below. The scheduler stays usable. */
  clear(): void;
  /** Clears and detaches for good. Timers made later stay idle. */
  dispose(): void;
}
