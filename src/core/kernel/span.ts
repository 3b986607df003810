import type { Timed, TimerChange, TimerStatus } from '../types/timer.js';
import { DEV } from '../values/development.js';
import { refuse, refuseLooseCall } from '../values/errors.js';
import { clamp, tidy } from '../values/rounding.js';
import { Listeners } from './listeners.js';
import { guard, type Reporter } from './report.js';
import { type DatedTask, readReason, type Reason, type Scope } from './scope.js';
import type { Task, Timeline } from './timeline.js';
import { WallLine } from './wall-line.js';

// The bits of `flags`, which no other file sees. They share one field so that a live timeout stays under 150 bytes.
/** It is running or paused. */
const LIVE = 1;
const DONE = 2;
const CANCELLED = 4;
const PAUSED = 8;
/** The library keeps it still, whatever its status: its component is not shown, or its routine is paused. */
const HELD = 16;
/** It waits for its own callback to finish. */
const AWAITS_CALL = 32;
/** Its component is gone, or it was disposed: it never starts again. */
const RETIRED = 64;
/** It has no valid settings to start with. */
const DISABLED = 128;
/** It serves another span, and is neither counted nor listed. */
const AUXILIARY = 256;
/** A callback of an exact timeline started it, so it goes on from what came before any sleep. */
const PLAYED = 512;
const STANDS_STILL = PAUSED | HELD | AWAITS_CALL;

/** What most spans never need. It is made when first used. */
export interface Details {
  /** Set if it does not wait on its scope's `timeLine`. */
  line?: Timeline | undefined;
  label?: string | undefined;
  listeners?: Listeners<TimerChange>;
  reasons?: Set<Reason>;
  syncedAtOrder?: number;
}

/**
 * A stretch of time that can be paused and watched: the base of every kind, and the only writer of its state, length
 * and deadline. `deadline` is where the span ends on `line`, or for an endless span where it began. While the span
 * stands still, it counts from the present instead of from the line's zero. See docs/architecture.md for the states.
 */
export abstract class Span<Extra extends Details = Details> implements Timed, DatedTask, Reporter {
  declare readonly '~tickloom': 'timed';
  deadline = 0;
  order = 0;
  storedAt = -1;
  protected details: Extra | undefined = undefined;
  private flags = 0;
  private spanLength = 0;

  constructor(readonly scope: Scope) {}

  abstract readonly kind: string;
  abstract fire(): void;
  /** Ends it, as an unmount or an abort does. */
  abstract stop(): void;
  /** Makes it idle, from any status. */
  abstract makeIdle(): void;

  // What users read and call.

  get status(): TimerStatus {
    const { flags } = this;
    if (flags & LIVE) return flags & PAUSED ? 'paused' : 'running';
    return flags & DONE ? 'done' : 'idle';
  }

  get duration(): number {
    return this.spanLength;
  }

  get elapsed(): number {
    if (this.live) return clamp(tidy(this.served), 0, this.duration);
    return this.done ? this.duration : 0;
  }

  get remaining(): number {
    if (this.live) return Math.max(0, tidy(this.duration - this.served));
    return this.done ? 0 : this.duration;
  }

  get progress(): number {
    if (this.done) return 1;
    return this.duration > 0 ? this.elapsed / this.duration : 0;
  }

  subscribe(listener: (change: TimerChange) => void): () => void {
    return (this.ownDetails.listeners ??= new Listeners()).add(listener);
  }

  pause(reason?: string): void {
    beginChange(this, 'pause');
    this.setReason(readReason('pause', reason), true);
  }

  resume(reason?: string): void {
    beginChange(this, 'resume');
    this.setReason(readReason('resume', reason), false);
  }

  // What the rest of the library reads.

  /** Whether it is running or paused. */
  get live(): boolean {
    return (this.flags & LIVE) !== 0;
  }

  get done(): boolean {
    return (this.flags & DONE) !== 0;
  }

  get retired(): boolean {
    return (this.flags & RETIRED) !== 0;
  }

  get disabled(): boolean {
    return (this.flags & DISABLED) !== 0;
  }

  get canStart(): boolean {
    return !(this.flags & (RETIRED | DISABLED)) && !this.scope.disposed;
  }

  get pausedOrHeld(): boolean {
    return (this.flags & (PAUSED | HELD)) !== 0;
  }

  get awaitsCall(): boolean {
    return (this.flags & AWAITS_CALL) !== 0;
  }

  get held(): boolean {
    return (this.flags & HELD) !== 0;
  }

  /** Whether `size` counts it, and the inspector lists it. */
  get counted(): boolean {
    return (this.flags & (LIVE | HELD | AUXILIARY)) === LIVE;
  }

  /** Whether it waits for a date. */
  get dated(): boolean {
    return this.details?.line instanceof WallLine;
  }

  /** Whether `remaining` moves with its line. A paused date does: only its callback waits. */
  get flowing(): boolean {
    return this.live && (!(this.flags & STANDS_STILL) || this.dated);
  }

  get line(): Timeline {
    return this.details?.line ?? this.scope.timeLine;
  }

  /** From the span's start to its deadline. */
  get length(): number {
    return this.spanLength;
  }

  /** Time since the span began. It passes `length` when the span is overdue. */
  get served(): number {
    return (this.spanLength < Infinity ? this.spanLength : 0) - (this.deadline - (this.flowing ? this.line.now : 0));
  }

  get eventAt(): number {
    return this.deadline;
  }

  get isInstant(): boolean {
    return this.duration === 0;
  }

  get label(): string | undefined {
    return this.details?.label;
  }

  get reasons(): ReadonlySet<Reason> | undefined {
    return this.details?.reasons;
  }

  // What hooks and the inspector change.

  setLabel(label: string | undefined): void {
    if (label != this.label) this.ownDetails.label = label ?? undefined;
  }

  setReason(reason: Reason, on: boolean): void {
    if (on === !!this.reasons?.has(reason)) return;
    const reasons = (this.ownDetails.reasons ??= new Set());
    reasons[on ? 'add' : 'delete'](reason);
    this.setFlag(PAUSED, reasons.size > 0);
    this.notify(typeof reason === 'string' ? (on ? 'pause' : 'resume') : on ? 'hold' : 'release');
  }

  /** A disabled span is idle, and cannot start. */
  setDisabled(disabled: boolean): void {
    this.setFlag(DISABLED, disabled);
    if (disabled) this.makeIdle();
  }

  /** Keeps a new span from starting, and leaves it as it was made. */
  awaitSettings(): void {
    this.setFlag(DISABLED, true);
  }

  /** A held span stands still and is not counted, but its status stays. */
  setHeld(held: boolean): void {
    if (this.setFlag(HELD, held) && this.live) this.notify(held ? 'hold' : 'release');
  }

  makeAuxiliary(): void {
    this.setFlag(AUXILIARY, true);
  }

  /** Ends it for good. */
  retire(): void {
    this.setFlag(RETIRED, true);
    this.stop();
  }

  onClear(): void {
    this.stop();
  }

  report(error: unknown): void {
    this.scope.report(error, this.label);
  }

  /** Tells all who depend on it of a change. */
  notify(change: TimerChange): void {
    this.emit(change);
  }

  /** 0 unless this run has had a `sync`. */
  get syncedAtOrder(): number {
    const order = this.details?.syncedAtOrder ?? 0;
    return order > this.order ? order : 0;
  }

  /** See `Task`. At 0, all sleep counts. */
  get countsFromOrder(): number {
    return this.syncedAtOrder || (this.flags & PLAYED ? 0 : this.order);
  }

  /** Its time left has just been set from outside, so no sleep that is confirmed later can have been part of it. */
  protected markSynced(): void {
    this.scope.wall.origin.checkForSleep();
    this.ownDetails.syncedAtOrder = this.scope.loop.nextOrder();
  }

  onWallLineChange(): void {
    const jump = this.syncedAtOrder && this.scope.wall.line.now - this.line.now;
    this.setDate(this.deadline + jump, this.spanLength);
    this.notify('follow');
  }

  // With `fire`, these are all the ways in and out of a span. A feature may wrap them on an instance.

  /** A call from outside is about to change it. */
  beforeChange(): void {}

  /** Calls one of its user's callbacks. A promise that it gives always fulfils. */
  call<Argument>(
    callback: ((argument: Argument) => unknown) | undefined,
    argument?: Argument,
    reporter: Reporter = this,
  ): Promise<unknown> | undefined {
    return callback && guard(reporter, callback, argument!);
  }

  /** Tells its own subscribers of a change. */
  emit(change: TimerChange): void {
    this.details?.listeners?.notify(this, change);
  }

  // What kinds and saves change. None of these notifies.

  /** Gives a live span its length, of which `served` has passed. */
  setSpan(length: number, served: number): void {
    const { line, flowing } = this;
    if (flowing) line.refresh();
    this.spanLength = length;
    this.deadline = (flowing ? line.present : 0) + ((length < Infinity ? length : 0) - served);
    this.reschedule();
  }

  /** Makes a live span end at a date. Its length is by default the time until then. */
  setDate(until: number, length?: number): void {
    this.setLine(this.scope.wall.line);
    const left = until - this.line.now;
    this.spanLength = length ?? Math.max(0, left);
    this.deadline = until;
    this.reschedule();
  }

  /** Moves it to a timeline, or back to its scope's own. A live span must then be given a span or a date. */
  setLine(line: Timeline | undefined): void {
    this.line.remove(this);
    this.ownDetails.line = line;
    this.scope.dates[this.dated ? 'add' : 'delete'](this);
  }

  /** Takes it off its timeline, as done or else as idle. */
  end(done: boolean, cancelled = false): void {
    this.line.remove(this);
    if (this.dated) this.scope.dates.delete(this);
    this.flags =
      (this.flags & ~(LIVE | DONE | CANCELLED | AWAITS_CALL)) | (done ? DONE : 0) | (cancelled ? CANCELLED : 0);
  }

  protected get cancelled(): boolean {
    return (this.flags & CANCELLED) !== 0;
  }

  protected get ownDetails(): Extra {
    return (this.details ??= {} as Extra);
  }

  /** Makes it live, as the latest scheduled. It must then be given a span or a date. */
  protected activate(): void {
    // So that it comes after any sleep that has yet to be noticed.
    this.line.takeSleep?.();
    this.order = this.scope.loop.nextOrder();
    this.flags =
      (this.flags & ~(DONE | CANCELLED | AWAITS_CALL | PLAYED)) | LIVE | (this.line.isPlayingOut ? PLAYED : 0);
  }

  /** Sets the length that it shows while it is not live. */
  protected setIdleLength(length: number): void {
    this.spanLength = length;
  }

  /** Changes a live span's length and keeps the time served. Below that time, it falls due once, now. */
  protected setLengthKeepingServed(length: number): void {
    const { served } = this;
    this.setSpan(length, Math.min(served, length + Math.max(0, served - this.spanLength)));
  }

  /** Follows a span that has just fired with another. With `catchUp`, one that is over already fires in this wake. */
  protected setNextSpan(deadline: number, length: number, catchUp: boolean): void {
    this.spanLength = length;
    this.deadline = deadline;
    if (catchUp && length < Infinity) this.line.set(this, deadline);
    else this.reschedule();
  }

  /** A span that awaits its callback stands still. */
  protected setAwaitsCall(awaitsCall: boolean): void {
    this.setFlag(AWAITS_CALL, awaitsCall);
  }

  /** Puts a live span where it belongs on its timeline. It is called whenever it gets a deadline, stops or goes on. */
  protected reschedule(): void {
    if (this.flags & STANDS_STILL || this.spanLength === Infinity) this.line.set(this, Infinity);
    else this.line.schedule(this);
  }

  /** Gives whether that was a change. */
  private setFlag(flag: number, on: boolean): boolean {
    const flags = on ? this.flags | flag : this.flags & ~flag;
    if (flags === this.flags) return false;
    const wasFlowing = this.flowing;
    // Read first, since that may take in sleep, which moves only what is flowing.
    const now = flags & LIVE && flag & STANDS_STILL ? this.line.now : undefined;
    this.flags = flags;
    if (now !== undefined) {
      if (wasFlowing !== this.flowing) this.deadline += wasFlowing ? -now : now;
      this.reschedule();
    }
    return true;
  }
}

export function checkTimed(caller: string, argument: string, value: Timed): Span {
  return value instanceof Span ? value : refuse(caller, argument, DEV && 'a tickloom timer', value, false);
}

/** The first step of each method by which users change a span. */
export function beginChange(self: Span, method: string): void {
  if (DEV && !(self instanceof Span)) refuseLooseCall(method, 'handle', self);
  self.beforeChange();
}

/** A scope's running and paused timers, with those of the scopes below it. */
export function sizeOf(scope: Scope): number {
  const isCounted = (task: Task): boolean => task instanceof Span && task.counted;
  return [...scope.children].reduce((size, child) => size + sizeOf(child), scope.tasks.filter(isCounted).length);
}
