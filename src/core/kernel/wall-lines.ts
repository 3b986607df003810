import type { Loop } from './loop.js';
import { Timeline } from './timeline.js';

/** A timeline that depends on the wall clock. It checks that on each use, and regularly while it has a deadline. */
abstract class WatchingLine extends Timeline {
  /** @param read What it asks of the wall clock. */
  constructor(
    loop: Loop,
    protected readonly read: () => number,
  ) {
    super(loop);
  }

  protected override takePlace(): void {
    super.takePlace();
    this.loop.setMember(this.loop.wallWatchers, this, this.storedAt >= 0);
  }
}

/** The timeline of dates. Its time is the wall time, which `read` gives. */
export class WallLine extends WatchingLine {
  override rate = 1;
  override paused = false;

  override refresh(): void {
    if (this.loop.countInWake(this) > 1) return;
    const wallTime = this.read();
    const wentBack = wallTime < this.present;
    super.refresh();
    // Epoch times are too coarse for the tolerance, so one that is due is pinned to the present exactly.
    if (wallTime === this.present && this.queue.next > wallTime) return;
    this.present = this.base = wallTime;
    this.anchor = this.loop.time;
    this.takePlace();
    if (wentBack) for (const task of [...this.queue.entries]) task.onClockBack?.();
  }
}

/** A timeline that counts device sleep, as a gap. `read` gives the sleep since it was last called. */
export class RealTimeLine extends WatchingLine {
  override refresh(): void {
    const slept = this.read();
    this.anchor -= slept;
    super.refresh();
    if (slept > 0) this.takePlace();
  }
}
