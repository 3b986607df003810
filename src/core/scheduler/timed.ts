import type { Bucket } from '../queue/bucket.js';
import { checkOptional } from '../values/checks.js';
import { refuse } from '../values/errors.js';
import { clamp, tidy } from '../values/rounding.js';
import { Listeners } from './listeners.js';
import type { Reporter } from './report.js';
import type { Scope } from './scope.js';
import type { Task, Timeline } from './timeline.js';
import type { Timed, timedBrand, TimerStatus } from './types.js';

/** A string is a user's reason to pause; `pause()` uses the empty one. A symbol belongs to a hook or provider. */
export type Reason = string | symbol;

export function readReason(caller: string, reason: string | undefined): string {
  return checkOptional(caller, 'reason', 'string', reason) ?? '';
}

// The bits of `state`. They share one field so that a live timeout stays under 150 bytes.
export const LIVE = 1;
export const DONE = 2;
export const CANCELLED = 4;
export const PAUSED = 8;
/** Its component is not shown. */
export const DETACHED = 16;
/** A `'gap'` repeat is in its call. */
export const BUSY = 32;
/** Its component is gone, or it was disposed: it never starts again. */
export const RETIRED = 64;
/** It has no delay to run with. */
export const UNSET = 128;
/** It waits for a date. */
export const DATED = 256;
/** It serves another timer, and is neither counted nor listed. */
export const AUXILIARY = 512;
export const HELD = PAUSED | DETACHED | BUSY;

/** What most timers never need, made when first used. */
export interface Details {
  readonly scope: Scope;
  label?: string | undefined;
  listeners?: Listeners;
  reasons?: Set<Reason>;
  /** Of the signal that the timer hands out. */
  controller?: AbortController | undefined;
  /** The signal that the timer was given, and how to stop following it. */
  signal?: AbortSignal | undefined;
  unfollow?: (() => void) | undefined;
  onCancel?: () => void;
}

/** A span of time that can be held and watched: the base of timers, sequences and cooldowns. */
export abstract class TimedCore implements Timed, Task, Reporter {
  declare readonly [timedBrand]: true;
  /**
   * Where the span ends on `line`; for an endless span, where it began. While the span stands still, this
   * counts from the present instead of from the line's zero.
   */
  deadline = 0;
  order = 0;
  position = -1;
  bucket: Bucket<Task> | undefined = undefined;
  state = 0;
  length = 0;
  details: Details | undefined = undefined;

  constructor(public line: Timeline) {}

  /** What the inspector and saves call it. */
  abstract readonly kind: string;

  abstract fire(): void;

  /** Ends it, as `scheduler.clear()` and an unmount do. */
  abstract abandon(): void;

  get status(): TimerStatus {
    const { state } = this;
    if (state & LIVE) return state & PAUSED ? 'paused' : 'running';
    return state & DONE ? 'done' : 'idle';
  }

  get duration(): number {
    return this.length;
  }

  get elapsed(): number {
    if (this.state & LIVE) return clamp(tidy(this.served), 0, this.duration);
    return this.state & DONE ? this.duration : 0;
  }

  get remaining(): number {
    if (this.state & LIVE) return Math.max(0, tidy(this.duration - this.served));
    return this.state & DONE ? 0 : this.duration;
  }

  get progress(): number {
    if (this.state & DONE) return 1;
    return this.duration > 0 ? this.elapsed / this.duration : 0;
  }

  subscribe(listener: () => void): () => void {
    return (this.ownDetails.listeners ??= new Listeners()).add('subscribe', listener);
  }

  get live(): boolean {
    return (this.state & LIVE) !== 0;
  }

  get retired(): boolean {
    return (this.state & RETIRED) !== 0;
  }

  /** A date's line is shared with other scopes, but a date always has details. */
  get scope(): Scope {
    return (this.details ?? this.line).scope;
  }

  get ownDetails(): Details {
    return (this.details ??= { scope: this.line.scope });
  }

  /** Whether `remaining` moves with its line. A held date does: only its callback waits. */
  get flowing(): boolean {
    const { state } = this;
    return (state & LIVE) !== 0 && (!(state & HELD) || (state & DATED) !== 0);
  }

  /** Time since the period began. It passes `duration` when the period is overdue. */
  get served(): number {
    return (this.length < Infinity ? this.length : 0) - (this.deadline - this.present);
  }

  report(error: unknown): void {
    this.scope.report(error, this.details?.label);
  }

  changed(): void {
    this.details?.listeners?.tell(this);
  }

  setLabel(label: string | undefined): void {
    if (label !== undefined || this.details) this.ownDetails.label = label;
  }

  setReason(reason: Reason, on: boolean): void {
    if (on === (this.details?.reasons?.has(reason) ?? false)) return;
    const reasons = (this.ownDetails.reasons ??= new Set());
    if (on) reasons.add(reason);
    else reasons.delete(reason);
    this.hold(PAUSED, reasons.size > 0);
    this.changed();
  }

  setUnset(unset: boolean): void {
    this.state = unset ? this.state | UNSET : this.state & ~UNSET;
  }

  setDetached(detached: boolean): void {
    this.hold(DETACHED, detached);
    if (this.state & LIVE) this.changed();
  }

  retire(): void {
    this.state |= RETIRED;
    this.abandon();
  }

  /** Sets or lifts one of the bits of HELD. */
  hold(bit: number, on: boolean): void {
    const state = on ? this.state | bit : this.state & ~bit;
    if (state === this.state) return;
    const wasFlowing = this.flowing;
    this.setState(state);
    if (!(state & LIVE)) return;
    const { now } = this.line;
    if (wasFlowing !== this.flowing) this.deadline += wasFlowing ? -now : now;
    this.place();
  }

  /** Starts the next span where the last one ended. If that is over too, it fires in this wake when `owed`. */
  roll(deadline: number, length: number, owed: boolean): void {
    this.length = length;
    this.deadline = deadline;
    if (owed && length < Infinity) this.line.enqueue(this);
    else this.place();
  }

  /** Leaves the line, with DONE, CANCELLED or neither. */
  end(outcome: number): void {
    this.line.remove(this);
    this.setState((this.state & ~(LIVE | DONE | CANCELLED | BUSY)) | outcome);
  }

  get canStart(): boolean {
    return !(this.state & (RETIRED | UNSET)) && !this.scope.disposed;
  }

  /** The time that `deadline` is to be compared with. */
  protected get present(): number {
    return this.flowing ? this.line.now : 0;
  }

  /** Makes it live, as the latest scheduled. The caller then gives it a span. */
  launch(): void {
    this.order = ++this.line.loop.lastOrder;
    this.setState((this.state & ~(DONE | CANCELLED | BUSY)) | LIVE);
  }

  /** Gives a live span its length, of which `served` has passed. */
  shape(length: number, served: number): void {
    this.length = length;
    this.deadline = this.present + ((length < Infinity ? length : 0) - served);
    this.place();
  }

  /** Changes a live span's length and keeps the time served. Below that time, it falls due once, now. */
  protected reshape(length: number): void {
    const { served } = this;
    this.shape(length, Math.min(served, length + Math.max(0, served - this.length)));
  }

  protected place(): void {
    if (this.state & HELD || this.length === Infinity) this.line.park(this);
    else this.line.schedule(this);
  }

  protected setState(state: number): void {
    const mask = LIVE | DETACHED | AUXILIARY;
    const gained = Number((state & mask) === LIVE) - Number((this.state & mask) === LIVE);
    if (gained !== 0) this.scope.liveCount += gained;
    this.state = state;
  }
}

export function checkTimed(caller: string, argument: string, value: Timed): TimedCore {
  return value instanceof TimedCore ? value : refuse(caller, argument, 'a tickloom timer', value, false);
}
