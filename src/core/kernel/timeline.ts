import { TOLERANCE } from '../values/rounding.js';
import type { Line, Loop } from './loop.js';
import { Queue, type QueueEntry } from './queue.js';

/** Something that waits on a timeline. This is all that a timeline knows of timers. */
export interface Task extends QueueEntry {
  /** In its timeline's time. Schedule the task again after changing it. */
  readonly deadline: number;
  /** Its deadline has come, and it has left its timeline. It must not throw. */
  fire(): void;
  /** Its scope is being cleared. */
  onClear?(): void;
  /** Its timeline's time has jumped back. */
  onClockBack?(): void;
}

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
  onPauseChange: (() => void) | undefined;
  readonly queue = new Queue<Task>();

  /** When the source read `anchor`, this timeline read `base`. */
  protected base = 0;
  protected anchor = 0;
  /** The rate before the anchor, which tells when an overdue task fell due. */
  private pastRate = 1;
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
    this.loop.readClock();
    this.present = this.base + (this.source - this.anchor) * this.rate;
  }

  setRate(rate: number, paused: boolean): void {
    const { queue, paused: wasPaused } = this;
    this.base = this.now;
    if (this.rate > 0 && this.source > this.anchor) this.pastRate = this.rate;
    this.anchor = this.source;
    this.rate = paused ? 0 : rate;
    this.paused = paused;
    this.tolerance = TOLERANCE * Math.max(1, rate);
    while (wasPaused && !paused && queue.next <= this.base + this.tolerance) this.defer(queue.peek()!);
    this.takePlace();
    if (wasPaused !== paused) this.onPauseChange?.();
  }

  /** Makes a task wait for its deadline, and at least until the next wake. `present` must be up to date. */
  schedule(task: Task): void {
    if (task.deadline > this.present + this.tolerance || this.paused) this.set(task, task.deadline);
    else this.defer(task);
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
    const task = this.queue.pop();
    this.takePlace();
    this.refresh();
    task.fire();
  }

  protected get source(): number {
    return this.loop.time;
  }

  /** Takes its place among the timelines: at the source's reading when its first task falls due. */
  protected takePlace(): void {
    const { lines, queue } = this;
    const before = lines.next;
    const ahead = queue.next - this.base;
    const dueAt = this.anchor + (ahead > TOLERANCE ? ahead / this.rate : Math.min(0, ahead) / this.pastRate);
    if (this.paused || dueAt === Infinity) {
      lines.remove(this);
    } else {
      this.order = queue.peek()!.order;
      lines.set(this, dueAt);
    }
    if (lines.next !== before) this.loop.plan(lines.next > before && lines.next < Infinity);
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
