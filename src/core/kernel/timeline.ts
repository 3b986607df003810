import { TOLERANCE } from '../values/rounding.js';
import type { Line, Loop } from './loop.js';
import { Queue, type QueueEntry } from './queue.js';

/** Something that waits on a timeline. This is all that a timeline knows of timers. */
export interface Task extends QueueEntry {
  /** In its timeline's time. Schedule the task again after changing it. */
  deadline: number;
  /**
   * When it next does what others may depend on, so that a coalesced call must stop short of that. A task that only
   * shows time has none, and an exact timeline does not play it out.
   */
  readonly eventAt?: number | undefined;
  /** Whether it is a delay of 0. */
  readonly isInstant?: boolean;
  /** False while its deadline counts from the present, since it stands still. */
  readonly flowing?: boolean;
  /** Sleep that was noticed before this place in the order is none of its time. Default: its own `order`. */
  readonly countsFromOrder?: number;
  /** Its deadline has come, and it has left its timeline. It must not throw. */
  fire(): void;
  /** Its scope is being cleared. */
  onClear?(): void;
  /** Its timeline's time has jumped by this much, or has become known for the first time. */
  onClockReset?(isFirstReading: boolean, jump: number): void;
}

/** Whether a task began, or was told its time left, later in the order than this. */
export function countsFromAfter(task: Task, order: number): boolean {
  return (task.countsFromOrder ?? task.order) > order;
}

/** One repeat or sequence catches up on this many periods in a wake at most, so that a long gap cannot hang the page. */
export const MAX_BURST = 1000;

/**
 * A flow of time, and the tasks that wait on it. Its time is a linear function of its source: the clock, or the count
 * of frames. Deadlines are in that time, so a pause or a new rate moves no task, but only the timeline's own place
 * among the others.
 */
export class Timeline implements Line {
  /** That of its first task. */
  order = 0;
  storedAt = -1;
  /** Its time, as of the last `refresh`. */
  present = 0;
  rate = 0;
  /** Unlike a rate of 0, this holds back even what is due already. */
  paused = true;
  declare readonly countsFrames?: boolean;
  /** Whether each callback runs at its own deadline, however late the wake: see `Playhead`. */
  exact = false;
  /** The rate before the anchor, which tells when an overdue task fell due. */
  pastRate = 1;
  /** How much of its time has been device sleep. */
  slept = 0;
  onPauseChange: (() => void) | undefined;
  /** Passes any device sleep that it is to count to `skip`. */
  takeSleep: (() => void) | undefined;
  readonly queue = new Queue<Task>();

  /** When the source read `anchor`, this timeline read `base`. */
  protected base = 0;
  protected anchor = 0;
  /** A deadline this far ahead of the present counts as due. */
  private tolerance = TOLERANCE;

  /** @param lines Those that have the same source. */
  constructor(
    readonly loop: Loop,
    private readonly lines = loop.lines,
  ) {}

  /** Its time, at a fresh reading of the clock. */
  get now(): number {
    this.refresh();
    return this.present;
  }

  refresh(): void {
    const { loop } = this;
    loop.readClock();
    this.takeSleep?.();
    this.present = loop.playhead?.line === this ? loop.playhead.lineTime : this.timeAt(this.source);
  }

  /** Whether it reads a past moment, since an exact timeline's callback is running. */
  get isPlayingOut(): boolean {
    return this.exact && !!this.loop.playhead;
  }

  get nextEventAt(): number {
    return this.dueAt(this.queue.least((task) => task.eventAt ?? Infinity));
  }

  /** Like `countInWake`. Each moment that is played out stands for a wake. */
  count(subject: object, events?: number): number {
    return this.loop.countInWake(subject, events, this.isPlayingOut ? this.loop.momentCounts : undefined);
  }

  /** The latest deadline that a coalesced call may stand for, whose first is `_deadline`. */
  coalescesUntil(_deadline: number): number {
    return this.isPlayingOut ? this.beforeNextEvent : this.present + TOLERANCE;
  }

  /** Its time just short of the next event on any timeline, or else just past the present. */
  get beforeNextEvent(): number {
    const { loop } = this;
    const end = loop.time + TOLERANCE;
    const next = loop.lines.least((line) => line.nextEventAt, end);
    return next < end ? this.timeAt(next) - TOLERANCE : this.timeAt(loop.time) + TOLERANCE;
  }

  /** Makes the running callback, and all exact timelines with it, read this moment. */
  playAt(lineTime: number, isInstant?: boolean): void {
    this.loop.setPlayhead({ line: this, time: this.dueAt(lineTime), lineTime, isInstant });
    this.present = lineTime;
  }

  /** Lets time pass at once, as a gap. Tasks that count from after `since` keep their time left. */
  skip(time: number, since: number): void {
    this.anchor -= time;
    this.slept += time * this.rate;
    for (const task of [...this.queue.entries]) {
      if (!countsFromAfter(task, since) || task.flowing === false) continue;
      task.deadline += time * this.rate;
      if (this.queue.deadlineOf(task) < Infinity) this.set(task, task.deadline);
    }
    this.takePlace();
  }

  setRate(rate: number, paused: boolean): void {
    const { queue, paused: wasPaused } = this;
    this.base = this.now;
    if (this.rate > 0 && this.source > this.anchor) this.pastRate = this.rate;
    this.anchor = this.source;
    this.rate = paused ? 0 : rate;
    this.paused = paused;
    this.tolerance = TOLERANCE * Math.max(1, rate);
    while (wasPaused && !paused && !this.isPlayingOut && queue.next <= this.base + this.tolerance)
      this.defer(queue.peek()!);
    this.takePlace();
    if (wasPaused !== paused) this.onPauseChange?.();
  }

  /** Makes a task wait for its deadline, and at least until the next wake. `present` must be up to date. */
  schedule(task: Task): void {
    if (task.deadline > this.present + this.tolerance || this.paused) return this.set(task, task.deadline);
    // At a scale of 0, its deadline does not tell when it fell due.
    if (this.rate === 0) this.anchor = this.source;
    const playhead = this.exact && task.eventAt !== undefined && this.loop.playhead;
    // What is played out goes on within the gap, unless that could go round for ever.
    if (playhead && !task.isInstant && this.count(this) < MAX_BURST) return this.set(task, task.deadline);
    // Or a chain of delays of 0 would stay at one moment.
    if (playhead && playhead.isInstant && task.isInstant) task.deadline = this.timeAt(this.loop.time);
    this.defer(task);
  }

  /** Queues a task, which fires in the present wake if it is due. With Infinity it only stays listed. */
  set(task: Task, deadline: number): void {
    const wasFirst = task.storedAt === 0;
    this.undefer(task);
    this.queue.set(task, deadline);
    if (wasFirst || task.storedAt === 0) this.takePlace();
  }

  remove(task: Task): void {
    const wasFirst = task.storedAt === 0;
    this.undefer(task);
    this.queue.remove(task);
    if (wasFirst) this.takePlace();
  }

  admit(task: Task): void {
    this.set(task, task.deadline);
    // With no deadline until now, it has not been watching the wall clock.
    this.refresh();
  }

  fireFirst(): void {
    const { loop, exact } = this;
    if (exact && !loop.mayCatchUp) {
      loop.behind.add(this);
      return this.lines.remove(this);
    }
    const task = this.queue.pop();
    this.takePlace();
    if (exact && task.eventAt !== undefined) this.playAt(task.deadline, task.isInstant);
    else this.refresh();
    task.fire();
    loop.playhead = undefined;
  }

  /** Takes its place among the timelines: at the source's reading when its first task falls due. */
  takePlace(): void {
    const { lines, queue } = this;
    const {
      next: before,
      entries: { length },
    } = lines;
    const first = queue.peek();
    if (this.paused || !first) {
      lines.remove(this);
    } else {
      this.order = first.order;
      lines.set(this, this.dueAt(queue.next));
    }
    const isOnlyLater = lines.next > before && lines.next < Infinity;
    if (lines.next !== before || !length !== !lines.peek()) this.loop.plan(isOnlyLater);
  }

  /** The source's reading when this timeline reads `time`. */
  dueAt(time: number): number {
    const ahead = time - this.base;
    return this.anchor + (ahead > TOLERANCE ? ahead / this.rate : Math.min(0, ahead) / this.pastRate);
  }

  protected get source(): number {
    return this.isPlayingOut ? this.loop.playhead!.time : this.loop.time;
  }

  private timeAt(source: number): number {
    const ahead = source - this.anchor;
    return this.base + ahead * (ahead < 0 ? this.pastRate : this.rate);
  }

  private defer(task: Task): void {
    this.set(task, Infinity);
    if (this.loop.deferred.set(task, this).size === 1) this.loop.plan();
  }

  private undefer(task: Task): void {
    const { deferred } = this.loop;
    if (deferred.size > 0 && deferred.delete(task) && deferred.size === 0) this.loop.plan();
  }
}
