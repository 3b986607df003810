import type { ScopeOptions } from '../types/scheduler.js';
import { checkChoice, checkOptional, checkTimeScale, readOptions } from '../values/checks.js';
import { refuse } from '../values/errors.js';
import { ErrorRoute } from './error-route.js';
import { Listeners } from './listeners.js';
import type { Loop } from './loop.js';
import { type Task, Timeline } from './timeline.js';
import { RealTimeLine } from './wall-lines.js';
import { WallTime } from './wall-time.js';

/** Scopes are walked by recursion, so their depth has a bound. */
const MAX_DEPTH = 256;
/** Keeps a product of scales, and so every time, finite. */
const MAX_RATE = 1e15;

/** A string is a user's reason to pause; `pause()` uses the empty one. A symbol belongs to a hook or provider. */
export type Reason = string | symbol;

export function readReason(caller: string, reason: string | undefined): string {
  return checkOptional(caller, 'reason', 'string', reason) ?? '';
}

/** A task that waits for a date, on a timeline that its scope may share with others. */
export interface DatedTask extends Task {
  /** Its scope's wall time may now come from another place. */
  onWallLineChange(): void;
}

/**
 * A node in the tree of time: its pause, its scale and its end. A new scope is inert, and unknown to its
 * parent, until `open`, so React may make one in a render that it then throws away.
 */
export class Scope {
  readonly loop: Loop;
  readonly label: string | undefined;
  /** Whether its time counts device sleep. */
  readonly realTime: boolean;
  readonly timeLine: Timeline;
  readonly errors: ErrorRoute;
  readonly wall: WallTime;
  readonly children = new Set<Scope>();
  readonly reasons = new Set<Reason>();
  /** Those of its reasons that `pauseFor` gave. */
  hitStops: Set<Reason> | undefined = undefined;
  /** See `frameLineOf`, which makes it. */
  frameLine: Timeline | undefined = undefined;
  disposed = false;
  /** How many times it has been cleared. */
  clearCount = 0;
  /** Its own running or paused timers. Spans keep this and `dates`. */
  liveCount = 0;
  dates: Set<DatedTask> | undefined = undefined;

  private readonly depth: number;
  /** The scope whose pause and scale this one follows. */
  private readonly leader: Scope | undefined;
  /** Only for a scope that pauses while the page is hidden. */
  private readonly onVisibilityChange: (() => void) | undefined;

  private scale: number;
  /** Its scale times its ancestors'. */
  private rate = 0;
  private isOpen = false;
  /** `looksPaused`, when its listeners were last told. */
  private lookedPaused = false;
  private listeners: Listeners | undefined = undefined;
  private disposeListeners: Set<() => void> | undefined = undefined;

  constructor(
    caller: string,
    loop: Loop,
    readonly parent?: Scope,
    options?: ScopeOptions,
  ) {
    const { timeScale = 1, paused, label, whenHidden, independent, realTime } = readOptions(caller, options);
    this.depth = parent ? parent.depth + 1 : 0;
    if (this.depth > MAX_DEPTH) refuse(caller, 'depth', `at most ${MAX_DEPTH} nested scopes`, this.depth);
    this.scale = checkTimeScale(caller, timeScale);
    this.label = checkOptional(caller, 'label', 'string', label);
    this.realTime =
      checkOptional(caller, 'realTime', 'boolean', realTime) || (parent?.loop === loop && parent.realTime);
    this.loop = this.realTime ? loop.host : loop;
    this.leader = checkOptional(caller, 'independent', 'boolean', independent) || realTime ? undefined : parent;
    this.onVisibilityChange =
      checkChoice(caller, 'whenHidden', ['run', 'pause'], whenHidden) === 'pause' ? () => this.applyRate() : undefined;
    if (checkOptional(caller, 'paused', 'boolean', paused)) this.reasons.add('');
    this.errors = new ErrorRoute(this.label, parent?.errors);
    this.wall = new WallTime(loop.host, this.errors, parent?.wall);
    this.timeLine = this.realTime ? new RealTimeLine(loop.host, this.wall.createSleepMeter()) : new Timeline(loop);
  }

  get size(): number {
    let size = this.liveCount;
    for (const child of this.children) size += child.size;
    return size;
  }

  get paused(): boolean {
    return this.reasons.size > 0 || this.pausedWhileHidden || !!this.leader?.paused;
  }

  /** Whether it is paused by more than a hit-stop, which is too brief to be shown as a pause. */
  get looksPaused(): boolean {
    return this.reasons.size > (this.hitStops?.size ?? 0) || this.pausedWhileHidden || !!this.leader?.looksPaused;
  }

  get timeScale(): number {
    return this.scale;
  }

  /** Makes it a child of its parent, and lets its time flow. */
  open(): this {
    if (this.parent?.disposed) this.dispose();
    if (this.isOpen || this.disposed) return this;
    this.isOpen = true;
    this.parent?.children.add(this);
    if (this.onVisibilityChange) this.loop.visibilityListeners.add(this.onVisibilityChange);
    this.rateChanged();
    return this;
  }

  setTimeScale(caller: string, timeScale: number): void {
    if (checkTimeScale(caller, timeScale) === this.scale) return;
    this.scale = timeScale;
    this.announceScale();
  }

  /** Notifies its listeners, and those below it, that its speed has changed. */
  announceScale(): void {
    this.rateChanged(true);
  }

  setReason(reason: Reason, on: boolean): void {
    if (on === this.reasons.has(reason)) return;
    this.reasons[on ? 'add' : 'delete'](reason);
    this.rateChanged();
  }

  setWallSource(getWallTime: (() => number) | undefined): void {
    const cameOrWent = !getWallTime !== !this.wall.getWallTime;
    this.wall.getWallTime = getWallTime;
    if (cameOrWent) this.moveDates();
  }

  /** Hears changes of pause and scale, its ancestors' too. */
  subscribe(listener: () => void): () => void {
    return (this.listeners ??= new Listeners()).add('subscribe', listener);
  }

  /** Adds or removes a function to call when it is disposed. */
  setDisposeListener(listener: () => void, on: boolean): void {
    (this.disposeListeners ??= new Set())[on ? 'add' : 'delete'](listener);
  }

  /** Its own tasks, in the order scheduled. With `drain`, its own timelines are left empty. */
  tasks(drain = false): Task[] {
    const tasksOn = (line: Timeline | undefined): Task[] => (drain ? line?.drain() : line?.list()) ?? [];
    return tasksOn(this.timeLine)
      .concat(tasksOn(this.frameLine), [...(this.dates ?? [])])
      .sort((a, b) => a.order - b.order);
  }

  clear(): void {
    this.loop.inOneInstant(() => this.clearTree(false));
  }

  dispose(): void {
    this.loop.inOneInstant(() => this.clearTree(true));
  }

  private get pausedWhileHidden(): boolean {
    return !!this.onVisibilityChange && this.loop.clock.hidden;
  }

  private rateChanged(scaleChanged?: boolean): void {
    this.loop.inOneInstant(() => this.applyRate(scaleChanged));
  }

  /** Brings its timelines, and those below, in step with the reasons and scales. */
  private applyRate(scaleChanged?: boolean): void {
    const { leader, timeLine } = this;
    const rate = Math.min(this.scale * (leader?.rate ?? 1), MAX_RATE);
    const halted = !this.isOpen || this.paused || !!leader?.timeLine.halted;
    const toggled = halted !== timeLine.halted;
    const { looksPaused } = this;
    if (!toggled && !scaleChanged && rate === this.rate && looksPaused === this.lookedPaused) return;
    this.rate = rate;
    this.lookedPaused = looksPaused;
    timeLine.setRate(rate, halted);
    if (toggled) this.frameLine?.setRate(1, halted);
    this.listeners?.notify(this.errors);
    for (const child of this.children) if (child.leader) child.applyRate(scaleChanged);
  }

  private moveDates(): void {
    for (const task of [...(this.dates ?? [])]) task.onWallLineChange();
    for (const child of this.children) child.moveDates();
  }

  private clearTree(forGood: boolean): void {
    this.disposed ||= forGood;
    this.clearCount++;
    for (const task of this.tasks(true)) task.onClear();
    for (const child of this.children) child.clearTree(forGood);
    if (!forGood) return;
    this.disposeListeners?.forEach((listener) => listener());
    this.disposeListeners = undefined;
    this.parent?.children.delete(this);
    this.loop.visibilityListeners.delete(this.onVisibilityChange!);
  }
}
