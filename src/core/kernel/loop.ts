import { type ClockClient, type ClockCore, NEEDS_VISIBILITY, NEEDS_WAKE, NEEDS_WALL_CHECKS } from '../clock/clock.js';
import { TOLERANCE } from '../values/rounding.js';
import { atomically } from './callouts.js';
import { Queue, type QueueEntry } from './queue.js';

// The phases that follow the timers in a wake, in their order.
export const FRAME_TIMER_PHASE = 0;
export const UPDATE_PHASE = 1;
export const POST_PHASE = 2;
export const CLOSING_PHASE = 3;

/** One part of a wake. A phase joins a loop when first used, so an app neither runs nor bundles the others. */
export interface Phase {
  /** What it needs of the clock just now: `NEEDS_` flags, or 0. */
  readonly needs: number;
  /** It must not throw. */
  run(isFrame: boolean): void;
}

/** A timeline, as its loop sees it. */
export interface Line extends QueueEntry {
  /** Brings its time up to date. */
  refresh(): void;
  fireFirst(): void;
  /** Lets in a task that has waited for this wake. */
  admit(task: QueueEntry): void;
}

/** Fires the tasks of all these timelines that are due at `time`, in the order in which they fell due. */
export function fireDue(lines: Queue<Line>, time: number): void {
  while (lines.next <= time + TOLERANCE) lines.peek()!.fireFirst();
}

/** Runs the wakes of one clock, for all schedulers on it, so that order and budgets hold across the page. */
export class Loop implements ClockClient {
  /** The clock's latest reading. It stands still during a wake. */
  time = 0;
  /** How many frames there have been. */
  frame = 0;
  /** How long the present frame had been going on at `time`. */
  frameAge = 0;
  waking = false;
  /** Each waits for the clock time at which its first task falls due, so a quiet one costs a wake nothing. */
  readonly lines = new Queue<Line>();
  /** Tasks that were due when they were scheduled, and so wait for the next wake. */
  readonly deferred = new Map<QueueEntry, Line>();
  /** They must notice a jump of the wall clock: first in each wake, and about once a second on a visible page. */
  readonly wallWatchers = new Set<{ refresh(): void }>();
  readonly visibilityListeners = new Set<() => void>();
  /** The loop of its dates and real time. It is another one if this loop's time is an engine's, or a fixed step's. */
  readonly host: Loop;

  /** Indexed by their place in a wake. Those that have not joined are holes. */
  private readonly phases: (Phase | undefined)[] = [];
  private readonly tallies = new Map<object, number>();
  private lastOrder = 0;
  private frozen = false;

  constructor(
    readonly clock: ClockCore,
    host?: Loop,
  ) {
    this.host = host ?? this;
  }

  get needs(): number {
    let needs =
      (this.deferred.size && NEEDS_WAKE) |
      (this.wallWatchers.size && NEEDS_WALL_CHECKS) |
      (this.visibilityListeners.size && NEEDS_VISIBILITY);
    for (const phase of this.phases) if (phase) needs |= phase.needs;
    return needs;
  }

  get nextDue(): number {
    return this.lines.next;
  }

  /** Gives the phase at this place in a wake, and makes it if this is its first use. */
  phase<Type extends Phase>(place: number, Type: new (loop: Loop) => Type): Type {
    return (this.phases[place] ??= new Type(this)) as Type;
  }

  /** Numbers tasks in the order scheduled. */
  nextOrder(): number {
    return ++this.lastOrder;
  }

  /** Adds to a count that lasts for the present wake, and gives it. Outside a wake each count is 0. */
  countInWake(subject: object, events = 1): number {
    const count = ((this.tallies.size && this.tallies.get(subject)) || 0) + (this.waking ? events : 0);
    if (count && events) this.tallies.set(subject, count);
    return count;
  }

  /** Adds or removes one of its wall watchers or visibility listeners. */
  setMember<Member>(set: Set<Member>, member: Member, on: boolean): void {
    if (on === set.has(member)) return;
    set[on ? 'add' : 'delete'](member);
    if (set.size === +on) this.plan();
  }

  /** Brings `time` up to date. It gives nothing back, since a returned number would be allocated on a hot path. */
  readClock(): void {
    if (!this.waking && !this.frozen) this.time = this.clock.read();
  }

  /** Makes a change to many timelines at one reading of the clock, so that they stay in step, and plans once. */
  inOneInstant(change: () => void): void {
    const { frozen } = this;
    this.readClock();
    atomically(() => {
      this.frozen = true;
      change();
      this.frozen = frozen;
    });
    this.plan();
  }

  /** Call it when the next deadline, or what a phase needs, may have changed. */
  plan(isOnlyLater?: boolean): void {
    if (!this.waking && !this.frozen) this.clock.plan(isOnlyLater);
  }

  checkWallTime(): void {
    this.inOneInstant(() => this.refreshWallWatchers());
  }

  visibilityChanged(): void {
    this.inOneInstant(() => {
      this.refreshWallWatchers();
      for (const listener of this.visibilityListeners) listener();
    });
  }

  wake(isFrame: boolean, frameStart?: number): void {
    const { deferred, phases, tallies } = this;
    this.readClock();
    this.waking = true;
    if (isFrame) this.frame++;
    this.frameAge = this.time - (frameStart ?? this.time);
    try {
      this.refreshWallWatchers();
      if (deferred.size > 0) for (const [task, line] of deferred) line.admit(task);
      fireDue(this.lines, this.time);
      // A phase that joins during the wake runs in it, if its place is still to come.
      for (const phase of phases) phase?.run(isFrame);
    } finally {
      this.waking = false;
      if (tallies.size > 0) tallies.clear();
      this.clock.plan();
    }
  }

  private refreshWallWatchers(): void {
    if (this.wallWatchers.size > 0) for (const watcher of this.wallWatchers) watcher.refresh();
  }
}

export function loopOf(clock: ClockCore): Loop {
  return (clock.client ??= new Loop(clock)) as Loop;
}
