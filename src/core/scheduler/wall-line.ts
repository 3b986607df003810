import type { Scope } from './scope.js';
import { type Task, Timeline } from './timeline.js';

/** `Date.now()` and the clock always differ by a little. A step back of more than this is a changed clock. */
const JITTER_MS = 50;

/** The timeline of dates. All scopes that take their wall time from one place share one. */
export class WallLine extends Timeline {
  private lookedInWake = -1;

  constructor(scope: Scope) {
    super(scope.loop, scope);
    this.rate = 1;
    this.halted = false;
  }

  override get now(): number {
    if (!this.loop.waking || this.lookedInWake !== this.loop.wakeCount) this.look();
    return this.present;
  }

  /** Reads the wall clock, and follows it if it has strayed from the clock. */
  look(): void {
    this.lookedInWake = this.loop.wakeCount;
    const wallTime = this.scope.readWallTime();
    const time = this.loop.readTime();
    const expected = this.at(time);
    // Epoch times are too coarse for the tolerance, so one that is due is pinned to the present exactly.
    if (wallTime === expected && this.queue.earliest > wallTime) return;
    this.base = wallTime;
    this.anchor = time;
    this.updateKey(this.queue.head);
    if (wallTime < expected - JITTER_MS) for (const task of this.list()) task.rewound?.();
  }

  protected override updateKey(head: Task | undefined): void {
    super.updateKey(head);
    if (this.deadline === Infinity) this.loop.wallLines.delete(this);
    else this.loop.wallLines.add(this);
  }
}
