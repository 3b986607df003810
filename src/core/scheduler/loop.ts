import type { ClockClient, ClockCore } from '../clock/clock.js';
import { Lineup } from '../queue/lineup.js';
import { atomically } from './callouts.js';
import type { PostQueue } from './post-queue.js';
import type { Scope } from './scope.js';
import type { Timeline } from './timeline.js';
import type { Updaters } from './updaters.js';
import type { WallLine } from './wall-line.js';

/** Work for a late phase of a wake. It must not throw. */
export type Job = () => void;

function fireDue(lines: Lineup<Timeline>): void {
  for (let line = lines.first; line?.hasComeUp; line = lines.first) {
    let task = line.sharpen() ? line.dueHead : undefined;
    while (task) {
      line.queue.remove(task);
      task.fire();
      // A timeline with no rival need not update its key between tasks.
      task = lines.isInFront(line) && !lines.behindFront?.hasComeUp ? line.dueHead : undefined;
    }
  }
}

/** Runs jobs until none is left, those added meanwhile included. */
function runJobs(jobs: Set<Job>): void {
  for (const job of jobs) {
    jobs.delete(job);
    job();
  }
}

/** Runs the wakes of one clock, for all schedulers on it, so that order and budgets hold across the page. */
export class Loop implements ClockClient {
  /** The clock's latest reading. It stands still during a wake. */
  time = 0;
  frame = 0;
  wakeCount = 0;
  waking = false;
  /** Numbers tasks in the order scheduled. */
  lastOrder = 0;

  /** The timelines that have a deadline. A quiet scope sinks, and costs a wake nothing. */
  readonly timeLines = new Lineup<Timeline>();
  readonly frameLines = new Lineup<Timeline>();
  readonly wallLines = new Set<WallLine>();
  /** Timelines that have deferred tasks. */
  readonly behind = new Set<Timeline>();
  /** Scopes that pause while the page is hidden. */
  readonly shyScopes = new Set<Scope>();
  /** These two are made by those who need them, so that other apps need not bundle them. */
  posts: PostQueue | undefined = undefined;
  updaters: Updaters | undefined = undefined;
  /** Jobs for the present wake, or else the next, that must not interrupt the code that caused them. */
  readonly followUps = new Set<Job>();
  readonly paints = new Set<Job>();

  private frozen = false;

  constructor(readonly clock: ClockCore) {}

  get hasBacklog(): boolean {
    return this.behind.size > 0 || this.followUps.size > 0 || this.posts?.first !== undefined;
  }

  get hasUrgentPosts(): boolean {
    // Not one that the last wake itself made, or a callback that posts itself would take a whole core.
    return (this.posts?.first?.postedInWake ?? this.wakeCount) !== this.wakeCount;
  }

  get needsFrames(): boolean {
    return this.frameLines.first !== undefined || (this.updaters?.needFrames ?? false);
  }

  get watchesWall(): boolean {
    return this.wallLines.size > 0;
  }

  get watchesVisibility(): boolean {
    return this.shyScopes.size > 0;
  }

  readTime(): number {
    if (!this.waking && !this.frozen) this.time = this.clock.read();
    return this.time;
  }

  /** Makes a change to many timelines at one reading of the clock, so that they stay in step, and plans once. */
  inOneInstant(change: () => void): void {
    const { frozen } = this;
    this.readTime();
    atomically(() => {
      this.frozen = true;
      change();
      this.frozen = frozen;
    });
    this.plan();
  }

  plan(): void {
    if (!this.waking && !this.frozen) this.clock.plan();
  }

  nextDue(horizon: number): number {
    this.lookAtWalls();
    for (let line; (line = this.timeLines.first);) {
      if (line.deadline > horizon || line.sharpen()) return line.deadline;
    }
    return Infinity;
  }

  visibilityChanged(): void {
    this.inOneInstant(() => this.shyScopes.forEach((scope) => scope.refresh()));
  }

  /** The phases of a wake, in order. */
  wake(isFrame: boolean): void {
    this.readTime();
    this.waking = true;
    this.wakeCount++;
    if (isFrame) this.frame++;
    try {
      if (this.behind.size > 0) for (const line of this.behind) line.admitDeferred();
      if (this.wallLines.size > 0) this.lookAtWalls();
      fireDue(this.timeLines);
      if (isFrame) {
        fireDue(this.frameLines);
        this.updaters?.run();
      }
      this.posts?.run();
      while (this.followUps.size > 0 || this.paints.size > 0) {
        runJobs(this.followUps);
        runJobs(this.paints);
      }
    } finally {
      this.waking = false;
      this.clock.plan();
    }
  }

  private lookAtWalls(): void {
    for (const line of this.wallLines) line.look();
  }
}

export function loopOf(clock: ClockCore): Loop {
  return (clock.client ??= new Loop(clock)) as Loop;
}
