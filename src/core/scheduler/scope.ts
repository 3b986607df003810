import { checkChoice, checkOptional, checkTimeScale } from '../values/checks.js';
import { refuse } from '../values/errors.js';
import { callOut } from './callouts.js';
import { Listeners } from './listeners.js';
import type { Loop } from './loop.js';
import { type Reporter, reportToHost } from './report.js';
import { isOwnAbort } from './signals.js';
import { type Reason, TimedCore } from './timed.js';
import { Timeline } from './timeline.js';
import type { ErrorHandler, Scheduler, ScopeOptions } from './types.js';
import { WallLine } from './wall-line.js';

/** Scopes are walked by recursion, so their depth has a bound. */
const MAX_DEPTH = 256;
/** Keeps a product of scales, and so every time, finite. */
const MAX_RATE = 1e15;

/**
 * A node in the tree of time: its pause, scale, errors and end. A new scope is inert, and unknown to its
 * parent, until `open`, so React may make one in a render that it then throws away.
 */
export class Scope implements Reporter {
  readonly timeLine: Timeline;
  readonly children = new Set<Scope>();
  readonly label: string | undefined;
  readonly reasons = new Set<Reason>();
  onError: ErrorHandler | undefined = undefined;
  getWallTime: (() => number) | undefined = undefined;
  /** Its public face, made when first asked for. */
  scheduler: Scheduler | undefined = undefined;
  disposed = false;
  /** Its own running or paused timers. */
  liveCount = 0;
  /** Its live dates, which wait on a line that it may share. */
  dates: Set<TimedCore> | undefined = undefined;
  onDispose: Set<() => void> | undefined = undefined;
  clearCount = 0;
  resumedInWake = -1;

  private readonly depth: number;
  private readonly independent: boolean;
  private readonly pausesWhenHidden: boolean;

  private scale: number;
  /** Its scale times its ancestors'. */
  private rate = 0;
  private isOpen = false;
  private listeners: Listeners | undefined = undefined;
  private drawnFrames: Timeline | undefined = undefined;
  private wall: WallLine | undefined = undefined;
  private wallFailed = false;

  constructor(
    caller: string,
    readonly loop: Loop,
    readonly parent?: Scope,
    options?: ScopeOptions,
  ) {
    const {
      timeScale = 1,
      paused,
      label,
      whenHidden,
      independent,
    } = checkOptional(caller, 'options', 'object', options) ?? {};
    this.depth = parent ? parent.depth + 1 : 0;
    if (this.depth > MAX_DEPTH) refuse(caller, 'depth', `at most ${MAX_DEPTH} nested scopes`, this.depth);
    this.scale = checkTimeScale(caller, timeScale);
    this.label = checkOptional(caller, 'label', 'string', label);
    this.independent = checkOptional(caller, 'independent', 'boolean', independent) ?? false;
    this.pausesWhenHidden = checkChoice(caller, 'whenHidden', ['run', 'pause'], whenHidden) === 'pause';
    if (checkOptional(caller, 'paused', 'boolean', paused)) this.reasons.add('');
    this.timeLine = new Timeline(loop, this);
  }

  get size(): number {
    let size = this.liveCount;
    for (const child of this.children) size += child.size;
    return size;
  }

  get paused(): boolean {
    return this.reasons.size > 0 || (this.pausesWhenHidden && this.loop.clock.hidden) || (this.leader?.paused ?? false);
  }

  get timeScale(): number {
    return this.scale;
  }

  set timeScale(timeScale: number) {
    if (checkTimeScale('scheduler', timeScale) === this.scale) return;
    this.scale = timeScale;
    this.refresh(true);
  }

  subscribe(listener: () => void): () => void {
    return (this.listeners ??= new Listeners()).add('subscribe', listener);
  }

  clear(): void {
    this.loop.inOneInstant(() => this.sweep(false));
  }

  dispose(): void {
    this.loop.inOneInstant(() => this.sweep(true));
  }

  get frameLine(): Timeline {
    if (!this.drawnFrames) {
      this.drawnFrames = new Timeline(this.loop, this, true);
      this.drawnFrames.setRate(1, this.timeLine.halted);
    }
    return this.drawnFrames;
  }

  get wallLine(): WallLine {
    return this.parent && !this.getWallTime ? this.parent.wallLine : (this.wall ??= new WallLine(this));
  }

  /** The scope whose pause and scale this one follows. */
  private get leader(): Scope | undefined {
    return this.independent ? undefined : this.parent;
  }

  open(): this {
    if (this.parent?.disposed) this.dispose();
    if (this.isOpen || this.disposed) return this;
    this.isOpen = true;
    this.parent?.children.add(this);
    if (this.pausesWhenHidden) this.loop.shyScopes.add(this);
    this.refresh();
    return this;
  }

  setReason(reason: Reason, on: boolean): void {
    if (on === this.reasons.has(reason)) return;
    if (on) this.reasons.add(reason);
    else this.reasons.delete(reason);
    this.refresh();
  }

  /** Brings its lines, and those below, in step with the reasons and scales. */
  refresh(scaleChanged = false): void {
    this.loop.inOneInstant(() => this.applyRate(scaleChanged));
  }

  /** Its own live timers, sequences and cooldowns, in the order scheduled. */
  listTimers(): TimedCore[] {
    return [...this.timeLine.list(), ...(this.drawnFrames?.list() ?? []), ...(this.dates ?? [])]
      .filter((task) => task instanceof TimedCore)
      .sort((a, b) => a.order - b.order);
  }

  readWallTime(): number {
    if (this.getWallTime) {
      try {
        const wallTime = this.getWallTime();
        if (!Number.isFinite(wallTime)) refuse('getWallTime', 'the result', 'epoch milliseconds', wallTime);
        this.wallFailed = false;
        return wallTime;
      } catch (error) {
        // It is asked many times a second, so a run of failures is reported once.
        const isNew = !this.wallFailed;
        this.wallFailed = true;
        if (isNew) this.report(error);
      }
    }
    return this.inheritedWallTime;
  }

  get inheritedWallTime(): number {
    return this.parent ? this.parent.readWallTime() : this.loop.clock.wallTime;
  }

  report(error: unknown, label: string | undefined = this.label): void {
    if (isOwnAbort(error)) return;
    const { onError, parent } = this;
    if (parent && !onError) return parent.report(error, label);
    callOut(() => {
      try {
        if (onError) onError(error, label === undefined ? {} : { label });
        else reportToHost(error);
      } catch (failure) {
        reportToHost(failure);
      }
    });
  }

  private applyRate(scaleChanged: boolean): void {
    const { leader, timeLine } = this;
    const rate = Math.min(this.scale * (leader?.rate ?? 1), MAX_RATE);
    const halted = !this.isOpen || this.paused || (leader?.timeLine.halted ?? false);
    const toggled = halted !== timeLine.halted;
    if (!toggled && !scaleChanged && rate === this.rate) return;
    this.rate = rate;
    timeLine.setRate(rate, halted);
    if (toggled) {
      this.drawnFrames?.setRate(1, halted);
      this.resumedInWake = this.loop.wakeCount;
    }
    this.listeners?.tell(this);
    for (const child of this.children) if (!child.independent) child.applyRate(scaleChanged);
  }

  private sweep(forGood: boolean): void {
    this.disposed ||= forGood;
    this.clearCount++;
    for (const timer of this.listTimers()) timer.abandon();
    for (const child of this.children) child.sweep(forGood);
    if (!forGood) return;
    this.onDispose?.forEach((callback) => callback());
    this.onDispose = undefined;
    this.parent?.children.delete(this);
    this.loop.shyScopes.delete(this);
  }
}
