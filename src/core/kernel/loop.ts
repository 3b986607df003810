import {
  type ClockClient,
  type ClockCore,
  NEEDS_PROMPT_WAKE,
  NEEDS_VISIBILITY,
  NEEDS_WAKE,
  NEEDS_WALL_CHECKS,
} from '../clock/clock.js';
import type { WallReader } from '../values/date.js';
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
  takePlace(): void;
  /** The clock time of its first event: see `Task.eventAt`. */
  readonly nextEventAt: number;
  /** Lets in a task that has waited for this wake. */
  admit(task: QueueEntry): void;
}

/** The moment at which a callback of an exact timeline is running. Until it has ended, all exact timelines read that. */
export interface Playhead {
  readonly line: Line;
  /** In the clock's time, and in that line's. */
  readonly time: number;
  readonly lineTime: number;
  /** Whether the callback is that of a delay of 0. */
  readonly isInstant: boolean | undefined;
}

/** Exact timelines may take about this much of a wake to catch up. */
const CATCH_UP_MS = 8;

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
  /** Those that run and have tasks, each at the time when its first falls due. So a quiet one costs a wake nothing. */
  readonly lines = new Queue<Line>();
  /** Tasks that were due when they were scheduled, and so wait for the next wake. */
  readonly deferred = new Map<QueueEntry, Line>();
  /** They must notice a jump of the wall clock: first in each wake, and about once a second on a visible page. */
  readonly wallWatchers = new Set<{ refresh(): void }>();
  readonly visibilityListeners = new Set<() => void>();
  /** Exact timelines that the latest wake had no more time for. */
  readonly behind = new Set<Line>();
  /** Like the counts of a wake, for the moment that the playhead is at. */
  readonly momentCounts = new Map<object, number>();
  playhead: Playhead | undefined;
  /** The wall time of its scopes that have no `getWallTime`. */
  deviceWall: (WallReader & { checkForSleep(): void }) | undefined;
  /** The loop of its dates and real time. It is another one if this loop's time is an engine's, or a fixed step's. */
  readonly host: Loop;

  /** Indexed by their place in a wake. Those that have not joined are holes. */
  private readonly phases: (Phase | undefined)[] = [];
  private readonly wakeCounts = new Map<object, number>();
  private lastOrder = 0;
  private frozen = false;
  private catchUpEnd = 0;
  private lastMoment = NaN;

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
      (this.behind.size && NEEDS_PROMPT_WAKE) |
      (this.visibilityListeners.size + this.lines.entries.length && NEEDS_VISIBILITY);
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
  countInWake(subject: object, events = 1, counts = this.wakeCounts): number {
    const count = ((counts.size && counts.get(subject)) || 0) + (this.waking ? events : 0);
    if (count && events) counts.set(subject, count);
    return count;
  }

  /** Whether the present wake has time left for an exact timeline. */
  get mayCatchUp(): boolean {
    const now = this.host.clock.read();
    return now < (this.catchUpEnd ||= now + CATCH_UP_MS);
  }

  setPlayhead(playhead: Playhead): void {
    if (this.momentCounts.size > 0 && !(Math.abs(playhead.time - this.lastMoment) <= TOLERANCE))
      this.momentCounts.clear();
    this.lastMoment = playhead.time;
    this.playhead = playhead;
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
      this.refreshWallWatchers(true);
      for (const listener of this.visibilityListeners) listener();
    });
  }

  wake(isFrame: boolean, frameStart?: number): void {
    const { deferred, behind, phases, wakeCounts } = this;
    this.readClock();
    this.waking = true;
    if (isFrame) this.frame++;
    this.frameAge = this.time - (frameStart ?? this.time);
    try {
      this.refreshWallWatchers();
      if (deferred.size > 0) for (const [task, line] of deferred) line.admit(task);
      if (behind.size > 0) behind.clear();
      this.catchUpEnd = 0;
      this.lastMoment = NaN;
      fireDue(this.lines, this.time);
      if (behind.size > 0) for (const line of behind) line.takePlace();
      // A phase that joins during the wake runs in it, if its place is still to come.
      for (const phase of phases) phase?.run(isFrame);
    } finally {
      this.waking = false;
      if (wakeCounts.size > 0) wakeCounts.clear();
      this.clock.plan();
    }
  }

  /** Lets each timeline that has a deadline take in any sleep. */
  refreshLines(): void {
    for (const line of [...this.lines.entries]) line.refresh();
  }

  /** Any timeline may have slept in a hidden page. */
  private refreshWallWatchers(isForAll = this.clock.hidden): void {
    if (isForAll) {
      this.host.deviceWall?.checkForSleep();
      this.refreshLines();
    }
    if (this.wallWatchers.size > 0) for (const watcher of this.wallWatchers) watcher.refresh();
  }
}

export function loopOf(clock: ClockCore): Loop {
  return (clock.client ??= new Loop(clock)) as Loop;
}
