import { QueueEntry } from '../queue/queue.js';
import { Listeners } from '../runtime/listeners.js';
import type { Reporter } from '../runtime/report.js';
import type { DatedTask, Reason, Scope } from '../runtime/scope.js';
import type { Timeline } from '../runtime/timeline.js';
import { WallLine } from '../runtime/wall-lines.js';
import type { Timed, timedBrand, TimerStatus } from '../types/timer.js';
import { refuse, refuseLooseCall } from '../values/errors.js';
import { clamp, tidy } from '../values/rounding.js';
import type { Kind } from './kind.js';

// The bits of `flags`, which no other file sees. They share one field so that a live timeout stays under 150 bytes.
/** It is running or paused. */
const LIVE = 1;
const DONE = 2;
const CANCELLED = 4;
const PAUSED = 8;
/** Its component is not shown. */
const DETACHED = 16;
/** It waits for its own callback to finish. */
const BUSY = 32;
/** Its component is gone, or it was disposed: it never starts again. */
const RETIRED = 64;
/** It has no valid settings to start with. */
const DISABLED = 128;
/** It serves another span, and is neither counted nor listed. */
const AUXILIARY = 256;
const HELD = PAUSED | DETACHED | BUSY;

function isCounted(flags: number): boolean {
  return (flags & (LIVE | DETACHED | AUXILIARY)) === LIVE;
}

/** Keeps a span in step with copies of it elsewhere, as `usePersistedTimer` does. */
export interface Keeper {
  /** Whether the span's callbacks are to be called here. If not, it moves on in silence. */
  readonly makesCalls: boolean;
  /** The span is about to be changed by a call, or cleared. */
  beforeChange(): void;
  /** The span has fallen due. Gives false if the keeper has moved it, so that it must not fire. */
  beforeFire(): boolean;
  /** The span has fired and moved on. Gives whether to call back for that. */
  afterFire(): boolean;
}

/** What most spans never need. It is made when first used. */
export interface Details {
  /** Set if it does not wait on its scope's `timeLine`. */
  line?: Timeline | undefined;
  label?: string | undefined;
  listeners?: Listeners;
  reasons?: Set<Reason>;
  keeper?: Keeper | undefined;
}

/**
 * A stretch of time that can be held and watched: the base of every kind, and the only writer of its state, length
 * and deadline. `deadline` is where the span ends on `line`, or for an endless span where it began. While the span
 * stands still, it counts from the present instead of from the line's zero. See docs/architecture.md for the states.
 */
export abstract class Span<Extra extends Details = Details> extends QueueEntry implements Timed, DatedTask, Reporter {
  declare readonly [timedBrand]: true;
  protected details: Extra | undefined = undefined;
  private flags = 0;
  private spanLength = 0;

  constructor(readonly scope: Scope) {
    super();
  }

  abstract readonly kind: Kind;
  abstract fire(): void;
  /** Ends it, as `scheduler.clear()` and an unmount do. */
  abstract onClear(): void;

  // What users read.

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

  subscribe(listener: () => void): () => void {
    return (this.ownDetails.listeners ??= new Listeners()).add('subscribe', listener);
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

  /** Whether it is paused, or its component is not shown. */
  get suspended(): boolean {
    return (this.flags & (PAUSED | DETACHED)) !== 0;
  }

  get busy(): boolean {
    return (this.flags & BUSY) !== 0;
  }

  get detached(): boolean {
    return (this.flags & DETACHED) !== 0;
  }

  /** Whether `size` counts it, and the inspector lists it. */
  get counted(): boolean {
    return isCounted(this.flags);
  }

  /** Whether it waits for a date. */
  get dated(): boolean {
    return this.details?.line instanceof WallLine;
  }

  /** Whether `remaining` moves with its line. A held date does: only its callback waits. */
  get flowing(): boolean {
    return this.live && (!(this.flags & HELD) || this.dated);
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

  get label(): string | undefined {
    return this.details?.label;
  }

  get reasons(): ReadonlySet<Reason> | undefined {
    return this.details?.reasons;
  }

  get keeper(): Keeper | undefined {
    return this.details?.keeper;
  }

  // What hooks and the inspector change.

  setKeeper(keeper: Keeper | undefined): void {
    this.ownDetails.keeper = keeper;
  }

  setLabel(label: string | undefined): void {
    if (label !== this.label) this.ownDetails.label = label;
  }

  setReason(reason: Reason, on: boolean): void {
    if (on === !!this.reasons?.has(reason)) return;
    const reasons = (this.ownDetails.reasons ??= new Set());
    reasons[on ? 'add' : 'delete'](reason);
    this.setFlag(PAUSED, reasons.size > 0);
    this.notify();
  }

  /** A disabled span cannot start. One that is live goes on. */
  setDisabled(disabled: boolean): void {
    this.setFlag(DISABLED, disabled);
  }

  /** A detached span stands still and is not counted, but its status stays. */
  setDetached(detached: boolean): void {
    if (this.setFlag(DETACHED, detached) && this.live) this.notify();
  }

  makeAuxiliary(): void {
    this.setFlag(AUXILIARY, true);
  }

  /** Ends it for good. */
  retire(): void {
    this.setFlag(RETIRED, true);
    this.onClear();
  }

  report(error: unknown): void {
    this.scope.errors.report(error, this.label);
  }

  /** Tells its subscribers of a change. */
  notify(): void {
    this.details?.listeners?.notify(this);
  }

  onWallLineChange(): void {
    this.setDate(this.deadline, this.spanLength);
    this.notify();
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
    if (this.dated) (this.scope.dates ??= new Set()).add(this);
    else this.scope.dates?.delete(this);
  }

  /** Takes it off its timeline, as done or else as idle. */
  end(done: boolean, cancelled = false): void {
    this.line.remove(this);
    if (this.details) this.scope.dates?.delete(this);
    this.setFlags((this.flags & ~(LIVE | DONE | CANCELLED | BUSY)) | (done ? DONE : 0) | (cancelled ? CANCELLED : 0));
  }

  protected get cancelled(): boolean {
    return (this.flags & CANCELLED) !== 0;
  }

  protected get ownDetails(): Extra {
    return (this.details ??= {} as Extra);
  }

  /** Makes it live, as the latest scheduled. It must then be given a span or a date. */
  protected activate(): void {
    this.order = this.scope.loop.nextOrder();
    this.setFlags((this.flags & ~(DONE | CANCELLED | BUSY)) | LIVE);
  }

  /** The fast path of `activate` and `setSpan(length, 0)`, for a span with nothing special about it. Gives whether it applied. */
  protected activatePlain(): boolean {
    const { scope, flags } = this;
    if (this.details || flags > (LIVE | DONE | CANCELLED) || this.spanLength === Infinity || scope.disposed)
      return false;
    const line = scope.timeLine;
    scope.liveCount += LIVE - (flags & LIVE);
    this.flags = LIVE;
    this.order = scope.loop.nextOrder();
    line.refresh();
    this.deadline = line.present + this.spanLength;
    line.schedule(this);
    return true;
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
    if (catchUp && length < Infinity) this.line.scheduleCatchUp(this);
    else this.reschedule();
  }

  /** A busy span stands still. */
  protected setBusy(busy: boolean): void {
    this.setFlag(BUSY, busy);
  }

  /** Puts a live span where it belongs on its timeline. It is called after each change of its deadline or its holds. */
  protected reschedule(): void {
    if (this.flags & HELD || this.spanLength === Infinity) this.line.park(this);
    else this.line.schedule(this);
  }

  /** Gives whether that was a change. */
  private setFlag(flag: number, on: boolean): boolean {
    const flags = on ? this.flags | flag : this.flags & ~flag;
    if (flags === this.flags) return false;
    const wasFlowing = this.flowing;
    this.setFlags(flags);
    if (flags & LIVE && flag & HELD) {
      const { now } = this.line;
      if (wasFlowing !== this.flowing) this.deadline += wasFlowing ? -now : now;
      this.reschedule();
    }
    return true;
  }

  private setFlags(flags: number): void {
    if (isCounted(flags) !== isCounted(this.flags)) this.scope.liveCount += isCounted(flags) ? 1 : -1;
    this.flags = flags;
  }
}

export function checkTimed(caller: string, argument: string, value: Timed): Span {
  return value instanceof Span ? value : refuse(caller, argument, 'a tickloom timer', value, false);
}

/** The first step of each method by which users change a span. */
export function beginChange(self: Span, method: string): void {
  if (!(self instanceof Span)) refuseLooseCall(method, 'handle', self);
  self.keeper?.beforeChange();
}
