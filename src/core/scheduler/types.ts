import type { Clock } from '../clock/clock.js';
import type { Delay } from '../values/delay.js';
import type { Duration } from '../values/duration.js';

export declare const timedBrand: unique symbol;
export declare const schedulerBrand: unique symbol;

/** `'idle'` means not started, or cancelled. */
export type TimerStatus = 'idle' | 'running' | 'paused' | 'done';

/** A timer, sequence or cooldown: what every widget and `useTimerState` accepts. Only this library makes one. */
export interface Timed {
  readonly [timedBrand]: true;
  /** Its own status, which does not change when its scope pauses. */
  readonly status: TimerStatus;
  /** The length of the present period, in milliseconds of scope time (for a frame timer, in frames). */
  readonly duration: number;
  readonly elapsed: number;
  readonly remaining: number;
  /** From 0 to 1. It is 0 for an infinite duration. */
  readonly progress: number;
  /** Hears changes of state, never each frame. Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

/** What `Timer.replace` may change. Whatever is left out stays. */
export interface Replacement {
  callback?: (timer: Timer) => unknown;
  delay?: Delay;
  times?: number;
  /** Keeps the time served and `count`. Default: false. */
  keepElapsed?: boolean;
}

/** The handle of a timer. */
export interface Timer extends Timed {
  /** Periods completed, the current call's included. */
  readonly count: number;
  /** Periods that the current call stands for: more than 1 when a `'coalesce'` repeat catches up. */
  readonly periods: number;
  /** The signal of this run. It aborts on cancel, restart or unmount. */
  readonly signal: AbortSignal;
  /** Starts a new run. Ignored while running or paused. */
  start(): void;
  /** Starts afresh from any status, with a new delay if given. Pause reasons stay. */
  restart(delay?: Delay): void;
  /** Gives false if the timer was not running or paused. */
  cancel(): boolean;
  /** Adds a reason to stand still. Time flows again when each reason has been resumed. */
  pause(reason?: string): void;
  resume(reason?: string): void;
  /** Lengthens the present period. A negative value shortens it. */
  extend(by: Duration): void;
  /** Restarts a running or paused timer with new settings. Otherwise does nothing, and gives false. */
  replace(next: Replacement): boolean;
}

/** Options of the waits. */
export interface WaitOptions {
  /** Cancels on abort. */
  signal?: AbortSignal;
  /** A name for error reports and the inspector. */
  label?: string;
}

/** Options of `waitFor`. */
export interface WaitForOptions extends WaitOptions {
  /** Gives up, with false, after this much scope time. Default: never. */
  timeout?: Duration;
}

/** Options of every timer. */
export interface TimerOptions extends WaitOptions {
  /** With false the timer is idle until `start()`. Default: true. */
  autoStart?: boolean;
}

/**
 * What a repeat does about missed periods: one call for all, one call for each, or no grid at all, so that
 * each period starts when the last call has ended.
 */
export type RepeatMode = 'coalesce' | 'burst' | 'gap';

/** Options of `repeat`. */
export interface RepeatOptions extends TimerOptions {
  /** Default: Infinity. */
  times?: number;
  /** Makes the first call at the next wake. It counts against `times`. */
  immediate?: boolean;
  /** Default: `'burst'` when `times` is finite, else `'coalesce'`. */
  mode?: RepeatMode;
  /** Called after the last call. */
  onDone?: () => void;
}

/** Options of `frames`. */
export interface FramesOptions extends TimerOptions {
  /** Default: 1. */
  times?: number;
}

/** Options of `everyFrame`. */
export interface EveryFrameOptions extends TimerOptions {
  /** The most that `delta` can be, so that a stall does not throw things through walls. Default: 250 ms. */
  maxDelta?: Duration;
  /** Callbacks run by ascending order, and ties as started. Default: 0. */
  order?: number;
}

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
}

/** Hears what callbacks throw or reject with. `label` is the timer's, or else its nearest labelled scope's. */
export type ErrorHandler = (error: unknown, context: { label?: string }) => void;

/** Options of `createScheduler`. */
export interface SchedulerOptions extends ScopeOptions {
  /** Default: the page's one frame clock. */
  clock?: Clock;
  /** The time that dates follow, in epoch milliseconds. Pass server time here. Default: the clock's. */
  getWallTime?: () => number;
  /** Default: `reportError`, or else `console.error`. */
  onError?: ErrorHandler;
}

/** A flow of time with its timers. Only this library makes one. */
export interface Scheduler {
  readonly [schedulerBrand]: true;
  /** This scope's time in milliseconds, from 0. It stands still during a wake. */
  readonly now: number;
  /** Running or paused timers, those of its scopes included. */
  readonly size: number;
  /** Whether it stands still: for a reason of its own, an ancestor's, or a hidden page. */
  readonly paused: boolean;
  /** Its own speed. The scales of nested scopes multiply. */
  timeScale: number;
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
  /** Clears and detaches for good. Later timers are born idle. */
  dispose(): void;
}
