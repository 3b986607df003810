import { refuse } from '../values/errors.js';
import type { Loop } from './loop.js';
import type { Reporter } from './report.js';
import { WallLine } from './wall-line.js';

/** Where a scope's wall time comes from: its own `getWallTime`, or else its parent, or else the clock. */
export class WallTime {
  getWallTime: (() => number) | undefined = undefined;
  private ownLine: WallLine | undefined = undefined;
  private failing = false;

  constructor(
    private readonly loop: Loop,
    private readonly reporter: Reporter,
    private readonly parent: WallTime | undefined,
  ) {}

  /** The timeline of dates. Scopes that take their wall time from one place share one, so a wake reads it once. */
  get line(): WallLine {
    if (this.parent && !this.getWallTime) return this.parent.line;
    return (this.ownLine ??= new WallLine(this.loop, () => this.read()));
  }

  read(): number {
    if (this.getWallTime) {
      try {
        const wallTime = this.getWallTime();
        if (!Number.isFinite(wallTime)) refuse('getWallTime', 'the result', 'epoch milliseconds', wallTime);
        this.failing = false;
        return wallTime;
      } catch (error) {
        // It is asked many times a second, so a run of failures is reported once, whatever each one says.
        const isNew = !this.failing;
        this.failing = true;
        if (isNew) this.reporter.report(error);
      }
    }
    return this.parent ? this.parent.read() : this.loop.clock.wallTime;
  }
}
