import { DEV } from '../values/development.js';
import { refuse } from '../values/errors.js';
import { clamp } from '../values/rounding.js';
import type { Loop } from './loop.js';
import type { Reporter } from './report.js';
import { WallLine } from './wall-lines.js';

/** The wall clock must run this far ahead of the clock before that counts as sleep. */
const LEAST_SLEEP_MS = 1000;

/** Where a scope's wall time comes from: its own `getWallTime`, or else its parent, or else the clock. */
export class WallTime {
  getWallTime: (() => number) | undefined;
  private ownLine: WallLine | undefined;
  private failing = false;

  /** All the sleep that it has noticed. */
  private slept = 0;
  // How far the device's wall clock and its own were from the clock at the last check. NaN before the first.
  private deviceOffset = NaN;
  private ownOffset = NaN;
  // How far each has run ahead, short of counting as sleep.
  private deviceLead = 0;
  private ownLead = 0;

  constructor(
    private readonly loop: Loop,
    private readonly reporter: Reporter,
    private readonly parent: WallTime | undefined,
  ) {}

  /** The one that it takes its time from. All that have one origin share its readings and its timeline of dates. */
  get origin(): WallTime {
    return this.parent && !this.getWallTime ? this.parent.origin : this;
  }

  get line(): WallLine {
    const { origin } = this;
    return (origin.ownLine ??= new WallLine(this.loop, () => origin.read()));
  }

  /** Makes a function that gives how long the device has slept since that function was last called. */
  createSleepMeter(): () => number {
    let lastOrigin: WallTime | undefined;
    let counted = 0;
    return () => {
      const { origin } = this;
      origin.checkForSleep();
      const slept = origin === lastOrigin ? origin.slept - counted : 0;
      lastOrigin = origin;
      counted = origin.slept;
      return slept;
    };
  }

  read(): number {
    if (this.getWallTime) {
      try {
        const wallTime = this.getWallTime();
        if (!Number.isFinite(wallTime)) refuse('getWallTime', 'the result', DEV && 'epoch milliseconds', wallTime);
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

  /** Sleep counts only as far as `getWallTime` shows it too, so that server time defeats a changed device clock. */
  private checkForSleep(): void {
    if (this.loop.countInWake(this) > 1) return;
    // Not the loop's time, which stands still in a wake, so that a slow callback would pass for sleep.
    const { clock } = this.loop;
    const deviceOffset = clock.wallTime - clock.read();
    const ownOffset = this.read() - clock.read();
    this.deviceLead = Math.max(0, this.deviceLead + deviceOffset - this.deviceOffset || 0);
    this.ownLead = clamp(this.ownLead + ownOffset - this.ownOffset || 0, 0, this.deviceLead);
    this.deviceOffset = deviceOffset;
    this.ownOffset = ownOffset;
    if (this.deviceLead <= LEAST_SLEEP_MS) return;
    this.slept += this.ownLead;
    this.deviceLead = this.ownLead = 0;
  }
}
