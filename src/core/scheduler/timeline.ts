import { Bucket, type QueueEntry } from '../queue/bucket.js';
import { type HeapEntry, heapRemove, heapSet } from '../queue/heap.js';
import { Queue } from '../queue/queue.js';
import { TOLERANCE } from '../values/rounding.js';
import type { Loop } from './loop.js';
import type { Scope } from './scope.js';

/** Something that waits on a timeline. */
export interface Task extends QueueEntry {
  fire(): void;
  /** The timeline's time has jumped back. */
  rewound?(): void;
}

/**
 * A flow of time, and the tasks that wait on it. Its time is a linear function of its source: the clock, or
 * the count of frames. Tasks are keyed in that time, so a pause or a new rate moves none of them. The timeline
 * is itself an entry in one of the loop's heaps, keyed by when its first task falls due.
 */
export class Timeline implements HeapEntry {
  deadline = Infinity;
  order = 0;
  position = -1;
  rate = 0;
  /** Unlike a rate of 0, this holds back even what is due already. */
  halted = true;

  readonly queue = new Queue<Task>();
  /** Tasks that were due when they were scheduled. They join the queue when the next wake begins. */
  private readonly deferred = new Bucket<Task>();
  /** Tasks that are live but have no deadline to wait for. */
  private readonly parked = new Bucket<Task>();

  /** When the source read `anchor`, this timeline read `base`. */
  protected base = 0;
  protected anchor = 0;
  /** The rate before the anchor, which tells when an overdue task fell due. */
  private pastRate = 1;

  constructor(
    readonly loop: Loop,
    readonly scope: Scope,
    readonly countsFrames = false,
  ) {}

  get now(): number {
    // Reading the source also refreshes `loop.time`, on which `isDue` relies.
    return this.at(this.countsFrames ? this.loop.frame : this.loop.readTime());
  }

  private get source(): number {
    return this.countsFrames ? this.loop.frame : this.loop.time;
  }

  setRate(rate: number, halted: boolean): void {
    const resumed = this.halted && !halted;
    this.base = this.now;
    if (this.rate > 0 && this.source > this.anchor) this.pastRate = this.rate;
    this.anchor = this.source;
    this.rate = halted ? 0 : rate;
    this.halted = halted;
    while (resumed && this.isDue(this.queue.earliest)) {
      const task = this.queue.take();
      if (task) this.defer(task);
    }
    this.rekey();
  }

  isDue(deadline: number): boolean {
    return this.dueAt(deadline) <= this.source + TOLERANCE;
  }

  /** Makes a task wait for its deadline, and at least until the next wake. */
  schedule(task: Task): void {
    if (this.halted || !this.isDue(task.deadline)) return this.enqueue(task);
    this.remove(task);
    this.defer(task);
  }

  /** Like `schedule`, but a task that is due fires in the present wake. */
  enqueue(task: Task): void {
    if (task.bucket === this.deferred) this.remove(task);
    this.queue.set(task, this.at(this.source));
    this.rekey();
  }

  park(task: Task): void {
    this.remove(task);
    this.parked.add(task);
  }

  remove(task: Task): void {
    if (task.position < 0) return;
    const wasDeferred = task.bucket === this.deferred;
    this.queue.remove(task);
    if (wasDeferred && this.deferred.entries.length === 0) {
      this.loop.behind.delete(this);
      this.loop.plan();
    }
    this.rekey();
  }

  admitDeferred(): void {
    const { entries } = this.deferred;
    while (entries.length > 0) this.enqueue(entries[entries.length - 1]!);
  }

  /** Fires the first task, or only comes a step closer to knowing which that is. */
  proceed(): void {
    const task = this.queue.take();
    this.rekey();
    task?.fire();
  }

  /** Comes a step closer to knowing the first task, which must not be known yet. */
  sharpen(): void {
    this.queue.take();
    this.updateKey();
  }

  list(): Task[] {
    return this.queue.list().concat(this.deferred.entries, this.parked.entries);
  }

  protected at(source: number): number {
    return this.base + (source - this.anchor) * this.rate;
  }

  protected rekey(): void {
    if (this.updateKey()) this.loop.plan();
  }

  /** Gives whether the key changed. */
  protected updateKey(): boolean {
    const { head } = this.queue;
    const deadline = this.halted ? Infinity : this.dueAt(head ? head.deadline : this.queue.earliest);
    // A timeline that does not know its first task goes before those that tie with it, to find out.
    const order = head ? head.order : -1;
    if (deadline === this.deadline && order === this.order) return false;
    this.deadline = deadline;
    this.order = order;
    const heap = this.countsFrames ? this.loop.frameLines : this.loop.timeLines;
    if (deadline < Infinity) heapSet(heap, this);
    else heapRemove(heap, this);
    return true;
  }

  private defer(task: Task): void {
    this.deferred.add(task);
    if (this.deferred.entries.length > 1) return;
    this.loop.behind.add(this);
    this.loop.plan();
  }

  /** The source's reading when this timeline reads `deadline`. */
  private dueAt(deadline: number): number {
    const ahead = deadline - this.base;
    return this.anchor + (ahead > TOLERANCE ? ahead / this.rate : Math.min(0, ahead) / this.pastRate);
  }
}
