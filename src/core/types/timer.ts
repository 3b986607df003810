import type { Delay } from '../values/delay.js';
import type { Duration } from '../values/duration.js';
import type { SyncState } from '../values/sync-state.js';

/** A method of a hook's handle can be an event handler, as in `onClick={timer.pause}`. It then ignores the event. */
export interface IgnoredEvent {
  preventDefault(): void;
}

/** `'idle'` means not started, or cancelled. */
export type TimerStatus = 'idle' | 'running' | 'paused' | 'done';

/**
 * What has happened to a handle, as its subscribers hear it.
 *
 * - `'start'`: a new run has begun, or a cooldown was triggered.
 * - `'fire'`: time has ended a period, step, tick, charge or run.
 * - `'cancel'`: a run was cancelled, a buff removed, or a cooldown filled.
 * - `'pause'`, `'resume'`: a reason was added or lifted, by those methods.
 * - `'hold'`, `'release'`: the library has stopped it or let it go on, for a hook's `paused` or a hidden component.
 * - `'adjust'`: its time, stacks or settings were changed by a call or an argument, within the run.
 * - `'restore'`: it has taken on a save.
 * - `'follow'`: something that it depends on has changed, such as a shared cooldown or the source of wall time.
 */
export type TimerChange =
  'start' | 'fire' | 'cancel' | 'pause' | 'resume' | 'hold' | 'release' | 'adjust' | 'restore' | 'follow';

/** A timer, sequence or cooldown: what every widget and `useTimerState` accepts. Only this library makes one. */
export interface Timed {
  /** For the compiler alone. */
  readonly '~tickloom': 'timed';
  /** Its own status, which does not change when its scope pauses. */
  readonly status: TimerStatus;
  /** The length of the present period, in milliseconds of scope time (for a frame timer, in frames). */
  readonly duration: number;
  readonly elapsed: number;
  readonly remaining: number;
  /** From 0 to 1. It is 0 for an infinite duration. */
  readonly progress: number;
  /** Hears changes of state, never each frame. Gives a function that unsubscribes. */
  subscribe(listener: (change: TimerChange) => void): () => void;
}

/** A handle that can be paused. */
export interface Pausable extends Timed {
  /** Adds a reason to stand still. Time flows again when each reason has been resumed. */
  pause(reason?: string | IgnoredEvent): void;
  resume(reason?: string | IgnoredEvent): void;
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
export interface Timer extends Pausable {
  /** Periods completed, the current call's included. */
  readonly count: number;
  /** Periods that the current call stands for: more than 1 when a `'coalesce'` repeat catches up. */
  readonly periods: number;
  /** The signal of this run. It aborts on cancel, restart or unmount. */
  readonly signal: AbortSignal;
  /** Starts a new run. Ignored while running or paused. */
  start(): void;
  /** Starts afresh from any status, with a new delay if given. Pause reasons stay. */
  restart(delay?: Delay | IgnoredEvent): void;
  /** Gives false if the timer was not running or paused. */
  cancel(): boolean;
  /** Lengthens the present period. A negative value shortens it. */
  extend(by: Duration): void;
  /** Takes a server's or a store's word for the present period, from any status. It keeps its run and its pauses. */
  sync(state: SyncState): void;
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
