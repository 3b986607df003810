import type { Lineup } from '../queue/lineup.js';
import { Queue, type QueueEntry } from '../queue/queue.js';
import { TOLERANCE } from '../values/rounding.js';
import type { Loop } from './loop.js';
import { ADMIT_PHASE, TIMER_PHASE } from './phase.js';
import { AdmitPhase, type ScheduledLine, TimerPhase } from './timer-phase.js';

/** Something that waits on a timeline. This is all that the runtime knows of timers. */
export interface Task extends QueueEntry {
  /** Its deadline has come, and it has left its timeline. It must not throw. */
  fire(): void;
  /** Its scope is being cleared, and it may have left its timeline already. */
  onClear(): void;
  /** Its timeline's time has jumped back. */
  onRewind?(): void;
}

/**
 * A flow of time, and the tasks that wait on it. Its time is a linear function of its source: the clock, or the count
 * of frames. Deadlines are in that time, so a pause or a new rate moves no task. Only the timeline's own place among
 * the others moves, which is by its `deadline` and `order`: those of its first task, in the source's time.
 */
export class Timeline implements ScheduledLine {
  deadline = Infinity;
  order = 0;
  storedAt = -1;
  /** Its time, as of the last `refresh`. */
  present = 0;
  rate = 0;
  /** Unlike a rate of 0, this holds back even what is due already. */
  halted = true;
  onHaltChange: (() => void) | undefined = undefined;

  protected readonly queue = new Queue<Task>(this);
  /** When the source read `anchor`, this timeline read `base`. */
  protected base = 0;
  protected anchor = 0;

  private readonly lineup: Lineup<ScheduledLine>;
  /** The rate before the anchor, which tells when an overdue task fell due. */
  private pastRate = 1;
  /** A deadline this far ahead of the present counts as due. */
  private tolerance = TOLERANCE;
  /** `deadline`, in this timeline's own time. */
  private firstDeadline = Infinity;
  private awaitsAdmission = false;

  constructor(
    readonly loop: Loop,
    phase = loop.phase(TIMER_PHASE, TimerPhase),
    readonly countsFrames = false,
  ) {
    this.lineup = phase.lineup;
  }

  /** Its time, at a fresh reading of the clock. */
  get now(): number {
    this.refresh();
    return this.present;
  }

  get mayBeDue(): boolean {
    return this.deadline <= this.source + TOLERANCE;
  }

  /** Brings `present` up to date. */
  refresh(): void {
    if (!this.countsFrames) this.loop.readClock();
    this.present = this.base + (this.source - this.anchor) * this.rate;
  }

  setRate(rate: number, halted: boolean): void {
    const wasHalted = this.halted;
    this.base = this.now;
    if (this.rate > 0 && this.source > this.anchor) this.pastRate = this.rate;
    this.anchor = this.source;
    this.rate = halted ? 0 : rate;
    this.halted = halted;
    this.tolerance = TOLERANCE * Math.max(1, rate);
    if (wasHalted && !halted)
      for (let task; (task = this.queue.first(this.base + this.tolerance));) this.queue.defer(task);
    this.queueChanged();
    if (wasHalted !== halted) this.onHaltChange?.();
  }

  /** Makes a task wait for its deadline, and at least until the next wake. `present` must be up to date. */
  schedule(task: Task): void {
    if (task.deadline > this.present + this.tolerance || this.halted) return this.scheduleCatchUp(task);
    this.queue.defer(task);
    this.queueChanged();
  }

  /** Like `schedule`, but a task that is due fires in the present wake. */
  scheduleCatchUp(task: Task): void {
    this.queue.set(task);
    if (task.deadline <= this.firstDeadline + TOLERANCE || this.awaitsAdmission) this.queueChanged();
    if (this.loop.clock.plansExactly) this.loop.plan();
  }

  /** Holds a task that has no deadline for now, so that it is still listed and cleared. */
  park(task: Task): void {
    this.remove(task);
    this.queue.park(task);
  }

  remove(task: Task): void {
    if (this.queue.remove(task)) this.queueChanged();
    if (this.loop.clock.plansExactly) this.loop.plan();
  }

  list(): Task[] {
    return this.queue.list();
  }

  /** Removes all tasks at once, and gives them. */
  drain(): Task[] {
    const tasks = this.queue.drain();
    this.queueChanged();
    return tasks;
  }

  admitDeferred(): void {
    // With no deadline until now, it has not been watching the wall clock.
    this.refresh();
    this.queue.admitDeferred();
    this.queueChanged();
  }

  confirm(horizon: number): Task | undefined {
    // At least `firstDeadline`, whatever the rounding, so that each call gets somewhere.
    const task = this.queue.first(Math.max(this.firstDeadline, this.base + (horizon - this.anchor) * this.rate));
    if (!task || task.order !== this.order || task.deadline !== this.firstDeadline) this.takePlace(task);
    return this.lineup.first === this ? task : undefined;
  }

  fireDue(): void {
    const { queue, lineup } = this;
    this.refresh();
    while (this.mayBeDue) {
      // While no other timeline is due, this one need not take a new place between tasks.
      const isAlone = lineup.isInFront(this) && !lineup.firstInHeap?.mayBeDue;
      const task = (isAlone && queue.first(this.present)) || this.confirm(this.source);
      if (!task || !this.mayBeDue) return;
      queue.remove(task);
      task.fire();
    }
  }

  /** Takes its place among the timelines: by its first task, if that is given, or else as early as that could be. */
  protected takePlace(first?: Task): void {
    this.firstDeadline = first ? first.deadline : this.queue.earliest;
    this.deadline = this.halted ? Infinity : this.dueAt(this.firstDeadline);
    this.order = first ? first.order : -1;
    if (this.deadline === Infinity) this.lineup.remove(this);
    else this.lineup.set(this);
  }

  protected queueChanged(): void {
    const { deadline, loop, awaitsAdmission } = this;
    this.takePlace();
    if (awaitsAdmission !== this.queue.hasDeferred) {
      this.awaitsAdmission = !awaitsAdmission;
      loop.phase(ADMIT_PHASE, AdmitPhase).lines[awaitsAdmission ? 'delete' : 'add'](this);
    } else if (deadline === this.deadline) {
      return;
    }
    loop.plan();
  }

  private get source(): number {
    return this.countsFrames ? this.loop.frame : this.loop.time;
  }

  /** The source's reading when this timeline reads `deadline`. */
  private dueAt(deadline: number): number {
    const ahead = deadline - this.base;
    return this.anchor + (ahead > TOLERANCE ? ahead / this.rate : Math.min(0, ahead) / this.pastRate);
  }
}
