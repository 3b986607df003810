import type { ErrorHandler, SchedulerOptions, ScopeOptions } from '../types/scheduler.js';
import { checkChoice, checkOptional, checkTimeScale } from '../values/checks.js';
import { DEV } from '../values/development.js';
import { refuse } from '../values/errors.js';
import type { OptionTypes } from '../values/options.js';
import { callOut } from './callouts.js';
import { Listeners } from './listeners.js';
import type { Loop } from './loop.js';
import { type Reporter, reportToHost } from './report.js';
import { isOwnAbort } from './signals.js';
import { type Task, Timeline } from './timeline.js';
import { WallTime } from './wall-time.js';

/** Scopes are walked by recursion, so their depth has a bound. */
const MAX_DEPTH = 256;
/** Keeps a product of scales, and so every time, finite. */
const MAX_RATE = 1e15;

const PAGE_HIDDEN = /* @__PURE__ */ Symbol();

/** A string is a user's reason to pause; `pause()` uses the empty one. Any other belongs to a part of the library. */
export type Reason = string | symbol | object;

export function readReason(caller: string, reason: string | undefined): string {
  if (DEV) checkOptional(caller, 'reason', 'string', reason);
  return reason ?? '';
}

export function pausesWhenHidden(caller: string, whenHidden: ScopeOptions['whenHidden']): boolean {
  return checkChoice(caller, 'whenHidden', ['run', 'pause'], whenHidden) === 'pause';
}

export const SCOPE_OPTIONS: OptionTypes = {
  timeScale: 'own',
  paused: 'boolean',
  label: 'string',
  whenHidden: 'own',
  independent: 'boolean',
  realTime: 'boolean',
  exact: 'boolean',
};

/** What a scheduler or a provider has, beyond a scope's. */
export const SCHEDULER_OPTIONS: OptionTypes = { clock: 'own', onError: 'function', getWallTime: 'function' };

/** A task that waits for a date, on a timeline that its scope may share with others. */
export interface DatedTask extends Task {
  /** Its scope's wall time may now come from another place. */
  onWallLineChange(): void;
}

/** It counts sleep on a visible page too, so it checks for that regularly while it has a deadline. */
class RealTimeLine extends Timeline {
  override takePlace(): void {
    super.takePlace();
    this.loop.setMember(this.loop.wallWatchers, this, !this.paused && this.queue.next < Infinity);
  }
}

/**
 * A node in the tree of time: its pause, its scale and its end. A new scope is inert, and unknown to its
 * parent, until `open`, so React may make one in a render that it then throws away.
 */
export class Scope implements Reporter {
  readonly loop: Loop;
  readonly label: string | undefined;
  /** Whether its time counts device sleep. */
  readonly realTime: boolean;
  /** The scope whose pause and scale this one follows. */
  leader: Scope | undefined;
  readonly exact: boolean;
  /** For a scope, and those below it, whose sleep its owner deals with. It is called before each reading of their time. */
  readonly ownSleep: (() => void) | undefined;
  readonly timeLine: Timeline;
  readonly wall: WallTime;
  readonly children = new Set<Scope>();
  readonly reasons = new Set<Reason>();
  /** Each keeps itself here, since the timeline of dates may be shared with other scopes. */
  readonly dates = new Set<DatedTask>();
  readonly disposeListeners = new Set<() => void>();
  /** See `frameLineOf`, which makes it. */
  frameLine: Timeline | undefined;
  onError: ErrorHandler | undefined;
  timeScale: number;
  disposed = false;
  /** Whether an ancestor's `clear` leaves it alone. */
  declare outlastsClear?: boolean;
  /** How many times it has been cleared. */
  clearCount = 0;

  private readonly depth: number;
  private readonly pausesWhenHidden: boolean;
  private readonly listeners = new Listeners<boolean>();
  /** Its scale times its ancestors'. */
  rate = 0;
  private isOpen = false;

  constructor(
    caller: string,
    loop: Loop,
    readonly parent?: Scope,
    options?: ScopeOptions,
    ownSleep?: () => void,
  ) {
    const { timeScale, paused, label, whenHidden, independent, realTime, exact } = options ?? {};
    this.depth = parent ? parent.depth + 1 : 0;
    if (this.depth > MAX_DEPTH) refuse(caller, 'depth', DEV && `at most ${MAX_DEPTH} nested scopes`, this.depth);
    this.timeScale = checkTimeScale(caller, timeScale ?? 1);
    this.pausesWhenHidden = pausesWhenHidden(caller, whenHidden);
    this.label = label ?? undefined;
    this.ownSleep = realTime ? undefined : (ownSleep ?? parent?.ownSleep);
    this.realTime = !!(realTime || (parent?.realTime && !this.ownSleep));
    this.exact = !!(exact || (parent?.exact && (realTime || parent.loop === loop)));
    this.loop = this.realTime ? loop.host : loop;
    this.leader = independent || realTime ? undefined : parent;
    if (paused) this.reasons.add('');
    const { host } = loop;
    const wall = (this.wall = new WallTime(
      host,
      this,
      parent?.wall ?? ((host.deviceWall ??= new WallTime(host)) as WallTime),
    ));
    const line = (this.timeLine = new (this.realTime ? RealTimeLine : Timeline)(this.loop));
    const measure = wall.createSleepMeter(!this.realTime);
    line.exact = this.exact;
    line.takeSleep =
      this.ownSleep ??
      (() => {
        const slept = measure();
        if (slept > 0) line.skip(slept, this.loop === host ? wall.origin.wokeAtOrder : Infinity);
      });
  }

  get paused(): boolean {
    return this.reasons.size > 0 || !!this.leader?.paused;
  }

  /** Its own tasks, in no order. */
  get tasks(): Task[] {
    return [...this.timeLine.queue.entries, ...(this.frameLine?.queue.entries ?? []), ...this.dates];
  }

  /** Makes it a child of its parent, and lets its time flow. */
  open(): this {
    if (this.parent?.disposed) this.dispose();
    if (this.isOpen || this.disposed) return this;
    this.isOpen = true;
    this.parent?.children.add(this);
    if (this.pausesWhenHidden) {
      this.loop.visibilityListeners.add(this.followPage);
      this.followPage();
    }
    this.updateRate();
    return this;
  }

  setTimeScale(caller: string, timeScale: number): void {
    if (checkTimeScale(caller, timeScale) === this.timeScale) return;
    this.timeScale = timeScale;
    this.updateRate(true);
  }

  setReason(reason: Reason, on: boolean): void {
    if (on === this.reasons.has(reason)) return;
    this.reasons[on ? 'add' : 'delete'](reason);
    this.updateRate();
  }

  setWallSource(getWallTime: SchedulerOptions['getWallTime']): void {
    const cameOrWent = !getWallTime !== !this.wall.getWallTime;
    this.wall.getWallTime = getWallTime;
    if (cameOrWent) this.moveDates();
    // A new function may know what the last did not.
    if (!this.wall.isKnown) this.loop.host.checkWallTime();
  }

  /** Hears each change of reasons or scale, its ancestors' too, and whether that has stopped, started or rescaled it. */
  subscribe(listener: (flowChanged: boolean) => void): () => void {
    return this.listeners.add(listener);
  }

  /** Takes an error to the nearest `onError`, or else to the host, with the nearest label. */
  report(error: unknown, label?: string): void {
    // The route is found last, since a provider's `onError` may come later in the same commit.
    if (!isOwnAbort(error)) callOut(() => this.deliver(error, label));
  }

  clear(forGood = false): void {
    this.loop.inOneInstant(() => {
      this.disposed ||= forGood;
      this.clearCount++;
      // First, so that they find its timers as they were.
      if (forGood) for (const listener of this.disposeListeners) listener();
      for (const task of this.tasks.sort((a, b) => a.order - b.order)) task.onClear?.();
      for (const child of this.children) if (forGood || !child.outlastsClear) child.clear(forGood);
      if (!forGood) return;
      this.disposeListeners.clear();
      this.parent?.children.delete(this);
      this.loop.visibilityListeners.delete(this.followPage);
    });
  }

  dispose(): void {
    this.clear(true);
  }

  /** Brings its timelines, and those below, in step with the reasons and scales. */
  updateRate(rescaled = false): void {
    this.loop.inOneInstant(() => {
      const { leader, timeLine } = this;
      const paused = !this.isOpen || this.paused || !!leader?.timeLine.paused;
      const toggled = paused !== timeLine.paused;
      this.rate = Math.min(this.timeScale * (leader?.rate ?? 1), MAX_RATE);
      if (toggled || rescaled) timeLine.setRate(this.rate, paused);
      if (toggled) this.frameLine?.setRate(1, paused);
      this.listeners.notify(this, toggled || rescaled);
      for (const child of this.children) if (child.leader) child.updateRate(rescaled);
    });
  }

  private readonly followPage = (): void => this.setReason(PAGE_HIDDEN, this.loop.clock.hidden);

  private moveDates(): void {
    for (const task of [...this.dates]) task.onWallLineChange();
    for (const child of this.children) child.moveDates();
  }

  private deliver(error: unknown, label = this.label): void {
    const { onError, parent } = this;
    if (parent && !onError) return parent.deliver(error, label);
    try {
      (onError ?? reportToHost)(error, label === undefined ? {} : { label });
    } catch (failure) {
      reportToHost(failure);
    }
  }
}
