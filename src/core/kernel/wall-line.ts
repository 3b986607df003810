import { WALL_CHECK_MS } from '../clock/clock.js';
import type { Loop } from './loop.js';
import { Timeline } from './timeline.js';

/** The timeline of dates. Its time is the wall time, which it reads on each use, and regularly while it has a deadline. */
export class WallLine extends Timeline {
  override rate = 1;
  override paused = false;
  private hasBeenKnown: boolean | undefined;

  constructor(
    loop: Loop,
    private readonly wall: { read(): number; readonly isKnown: boolean },
  ) {
    super(loop);
  }

  override refresh(): void {
    const { loop, wall, queue, present } = this;
    if (loop.countInWake(this) > 1) return;
    const wallTime = wall.read();
    const isFirstReading = wall.isKnown && this.hasBeenKnown === false;
    this.hasBeenKnown ||= wall.isKnown;
    super.refresh();
    // Epoch times are too coarse for the tolerance, so one that is due is pinned to the present exactly.
    if (wallTime === this.present && queue.next > wallTime && wall.isKnown && !isFirstReading) return;
    const jump = wallTime - this.present;
    this.present = this.base = wallTime;
    this.anchor = loop.time;
    this.takePlace();
    if (wallTime < present || jump > WALL_CHECK_MS || isFirstReading)
      for (const task of [...queue.entries]) task.onClockReset?.(isFirstReading, jump);
  }

  override takePlace(): void {
    super.takePlace();
    this.loop.setMember(
      this.loop.wallWatchers,
      this,
      this.queue.next < Infinity || (!this.wall.isKnown && this.storedAt >= 0),
    );
  }

  /** While the wall time is not known, nothing falls due: each wake begins by putting this off again. */
  override dueAt(time: number): number {
    return this.wall.isKnown ? super.dueAt(time) : this.loop.time + WALL_CHECK_MS;
  }
}
