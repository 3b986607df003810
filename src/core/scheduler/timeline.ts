import { Bucket, type QueueEntry } from '../queue/bucket.js';
import type { HeapEntry } from '../queue/heap.js';
import type { Lineup } from '../queue/lineup.js';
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
 * is itself an entry in one of the loop's lineups, keyed by when its first task falls due. That key may be too
 * early, never too late: it is put right when it comes up.
 */
export class Timeline implements HeapEntry {
  deadline = Infinity;
  order = 0;
  position = -1;
  rate = 0;
  /** Unlike a rate of 0, this holds back even what is due already. */
  halted = true;

  readonly queue = new Queue<Task>(this);
  /** Tasks that were due when they were scheduled. They join the queue when the next wake begins. */
  private readonly deferred = new Bucket<Task>();
  /** Tasks that are live but have no deadline to wait for. */
  private readonly parked = new Bucket<Task>();

  /** When the source read `anchor`, this timeline read `base`. */
  protected base = 0;
  protected anchor = 0;
  /** The rate before the anchor, which tells when an overdue task fell due. */
  private pastRate = 1;
  /** The task deadline that its key was made from. */
  private keyedDeadline = Infinity;

  constructor(
    readonly loop: Loop,
    readonly scope: Scope,
    readonly countsFrames = false,
  ) {}

  get now(): number {
    // Reading the source also refreshes `loop.time`, on which `isDue` relies.
    return this.at(this.countsFrames ? this.loop.frame : this.loop.readTime());
  }

  private get lineup(): Lineup<Timeline> {
    return this.countsFrames ? this.loop.frameLines : this.loop.timeLines;
  }

  private get source(): number {
    return this.countsFrames ? this.loop.frame : this.loop.time;
  }

  /** Like `now`, at the latest reading of the clock. */
  get present(): number {
    return this.at(this.source);
  }

  /** Whether its key is due. */
  get hasComeUp(): boolean {
    return this.deadline <= this.source + TOLERANCE;
  }

  /** Its first task, if that is known and due. */
  get dueHead(): Task | undefined {
    const { head } = this.queue;
    return head && this.isDue(head.deadline) ? head : undefined;
  }

  setRate(rate: number, halted: boolean): void {
    const { queue } = this;
    const resumed = this.halted && !halted;
    this.base = this.now;
    if (this.rate > 0 && this.source > this.anchor) this.pastRate = this.rate;
    this.anchor = this.source;
    this.rate = halted ? 0 : rate;
    this.halted = halted;
    while (resumed && this.isDue(queue.earliest)) {
      const { head } = queue;
      if (head) this.defer(head);
      else queue.openFirstBucket();
    }
    this.rekey();
  }

  /** Makes a task wait for its deadline, and at least until the next wake. */
  schedule(task: Task): void {
    if (!this.halted && this.isDue(task.deadline)) this.defer(task);
    else this.enqueue(task);
  }

  /** Schedules a task for its `length` from now. It does the sum itself, since a number passed back would be boxed. */
  scheduleFromNow(task: Task & { length: number }): void {
    if (!this.countsFrames) this.loop.readTime();
    task.deadline = this.base + (this.source - this.anchor) * this.rate + task.length;
    this.schedule(task);
  }

  /** Like `schedule`, but a task that is due fires in the present wake. */
  enqueue(task: Task): void {
    if (task.bucket === this.deferred) this.remove(task);
    this.queue.set(task);
    if (task.deadline <= this.keyedDeadline + TOLERANCE) this.rekey();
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

  /**
   * Call this on the first timeline of a lineup. Puts its key right, and gives whether it is still first and knows its
   * first task. If it does not know, it comes a step closer: ask again.
   */
  sharpen(): boolean {
    const { head } = this.queue;
    const { deadline } = this;
    if (!head || head.deadline !== this.keyedDeadline || head.order !== this.order) this.updateKey(head);
    if (this.lineup.first !== this) return false;
    // Not if the key has moved on: that bucket may be far off, and should stay open to new tasks.
    if (!head && this.deadline === deadline) this.queue.openFirstBucket();
    return head !== undefined;
  }

  list(): Task[] {
    return this.queue.list().concat(this.deferred.entries, this.parked.entries);
  }

  protected at(source: number): number {
    return this.base + (source - this.anchor) * this.rate;
  }

  protected updateKey(head: Task | undefined): void {
    this.keyedDeadline = head ? head.deadline : this.queue.earliest;
    this.deadline = this.halted ? Infinity : this.dueAt(this.keyedDeadline);
    // A timeline that does not know its first task goes before those that tie with it, to find out.
    this.order = head ? head.order : -1;
    if (this.deadline === Infinity) this.lineup.remove(this);
    else this.lineup.set(this);
  }

  private rekey(): void {
    const { deadline } = this;
    this.updateKey(this.queue.head);
    if (deadline !== this.deadline) this.loop.plan();
  }

  private defer(task: Task): void {
    this.remove(task);
    this.deferred.add(task);
    if (this.deferred.entries.length > 1) return;
    this.loop.behind.add(this);
    this.loop.plan();
  }

  private isDue(deadline: number): boolean {
    return this.dueAt(deadline) <= this.source + TOLERANCE;
  }

  /** The source's reading when this timeline reads `deadline`. */
  private dueAt(deadline: number): number {
    const ahead = deadline - this.base;
    return this.anchor + (ahead > TOLERANCE ? ahead / this.rate : Math.min(0, ahead) / this.pastRate);
  }
}
