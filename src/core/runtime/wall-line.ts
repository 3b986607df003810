import { NEEDS_WALL_CHECKS } from '../clock/clock.js';
import type { Loop } from './loop.js';
import { type Phase, WALL_PHASE } from './phase.js';
import { type Task, Timeline } from './timeline.js';

/** `Date.now()` and the clock always differ by a little. A step back of more than this is a changed clock. */
const JITTER_MS = 50;

/** Checks the wall clock, for the timelines that depend on it and have a deadline. */
class WallPhase implements Phase {
  readonly lines = new Set<Timeline>();

  get needs(): number {
    return this.lines.size > 0 ? NEEDS_WALL_CHECKS : 0;
  }

  run(): void {
    if (this.lines.size > 0) for (const line of this.lines) line.refresh();
  }
}

/** The timeline of dates. Its time is the wall time, which it reads once in a wake, and on each use outside one. */
export class WallLine extends Timeline {
  constructor(
    loop: Loop,
    private readonly readWallTime: () => number,
  ) {
    super(loop);
    this.rate = 1;
    this.halted = false;
  }

  override refresh(): void {
    if (this.loop.tally(this) > 1) return;
    const wallTime = this.readWallTime();
    super.refresh();
    const expected = this.present;
    // Epoch times are too coarse for the tolerance, so one that is due is pinned to the present exactly.
    if (wallTime === expected && this.queue.earliest > wallTime) return;
    this.present = this.base = wallTime;
    this.anchor = this.loop.time;
    this.takePlace();
    if (wallTime < expected - JITTER_MS) for (const task of this.list()) task.onRewind?.();
  }

  protected override takePlace(first?: Task): void {
    super.takePlace(first);
    this.loop.phase(WALL_PHASE, WallPhase).lines[this.deadline < Infinity ? 'add' : 'delete'](this);
  }
}
