import type { Loop } from './loop.js';
import { type Task, Timeline } from './timeline.js';
import { setWatchingWall } from './wall-phase.js';

/** A timeline that depends on the wall clock. It checks that on each use, and regularly while it has a deadline. */
abstract class WatchingLine extends Timeline {
  /** @param read What it asks of the wall clock. */
  constructor(
    loop: Loop,
    protected readonly read: () => number,
  ) {
    super(loop);
  }

  protected override takePlace(first?: Task): void {
    super.takePlace(first);
    setWatchingWall(this.loop, this, this.deadline < Infinity);
  }
}

/** The timeline of dates. Its time is the wall time, which `read` gives. */
export class WallLine extends WatchingLine {
  override rate = 1;
  override halted = false;

  override refresh(): void {
    if (this.loop.tally(this) > 1) return;
    const wallTime = this.read();
    const wentBack = wallTime < this.present;
    super.refresh();
    // Epoch times are too coarse for the tolerance, so one that is due is pinned to the present exactly.
    if (wallTime === this.present && this.queue.earliest > wallTime) return;
    this.present = this.base = wallTime;
    this.anchor = this.loop.time;
    this.takePlace();
    if (wentBack) for (const task of this.list()) task.onRewind?.();
  }
}

/** A timeline that counts device sleep, as a gap. `read` gives the sleep since it was last called. */
export class RealTimeLine extends WatchingLine {
  override refresh(): void {
    const slept = this.read();
    this.anchor -= slept;
    super.refresh();
    if (slept > 0) this.queueChanged();
  }
}
