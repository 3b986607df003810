import type { SchedulerOptions } from '../types/scheduler.js';
import { DEV } from '../values/development.js';
import { refuse } from '../values/errors.js';
import { clamp } from '../values/rounding.js';
import type { Loop } from './loop.js';
import type { Reporter } from './report.js';
import { WallLine } from './wall-line.js';

/** The wall clock must run this far ahead of the clock before that counts as sleep. */
const LEAST_SLEEP_MS = 1000;

/**
 * Where a scope's wall time comes from: its own `getWallTime`, or else its parent, or else the clock. It is also the one
 * place that measures device sleep.
 */
export class WallTime {
  getWallTime: SchedulerOptions['getWallTime'];
  /** False if the latest reading was a stand-in, since a `getWallTime` gave `null`. */
  isKnown = true;
  /** All the sleep that it has noticed, and the part that was in a hidden page. */
  slept = 0;
  sleptHidden = 0;
  /** Tasks that are later in order than this began after the device last woke. */
  wokeAtOrder = 0;

  private ownLine: WallLine | undefined;
  private failing = false;
  // How far the device's wall clock and its own were from the clock at the last check. NaN before the first.
  private deviceOffset = NaN;
  private ownOffset = NaN;
  // How far each has run ahead, short of counting as sleep.
  private deviceLead = 0;
  private ownLead = 0;
  /** Sleep that the device has shown and its own time has yet to, and whether the page was hidden for it. */
  private unconfirmed = 0;
  private isUnconfirmedHidden = false;
  private wasHidden = false;

  constructor(
    private readonly loop: Loop,
    private readonly reporter?: Reporter,
    private readonly parent?: WallTime,
  ) {}

  /** The one that it takes its time from. All that have one origin share its readings and its timeline of dates. */
  get origin(): WallTime {
    return this.parent && !this.getWallTime ? this.parent.origin : this;
  }

  get line(): WallLine {
    const { origin } = this;
    return (origin.ownLine ??= new WallLine(this.loop, origin));
  }

  /** Makes a function that gives how long the device has slept, at all or in a hidden page, since it was last called. */
  createSleepMeter(onlyHidden?: boolean): () => number {
    let lastOrigin: WallTime | undefined;
    let counted = 0;
    return () => {
      const { origin } = this;
      if (!onlyHidden || origin.wasHidden || origin.unconfirmed || this.loop.clock.hidden) origin.checkForSleep();
      const total = onlyHidden ? origin.sleptHidden : origin.slept;
      const slept = origin === lastOrigin ? total - counted : 0;
      lastOrigin = origin;
      counted = total;
      return slept;
    };
  }

  read(): number {
    const { getWallTime, parent } = this;
    let wallTime: number | null | undefined;
    try {
      wallTime = getWallTime?.();
      if (getWallTime && wallTime !== null && !Number.isFinite(wallTime)) {
        refuse('getWallTime', 'the result', DEV && 'epoch milliseconds, or null', wallTime);
      }
      this.failing = false;
    } catch (error) {
      wallTime = undefined;
      // It is asked many times a second, so a run of failures is reported once, whatever each one says.
      if (this.failing !== (this.failing = true)) this.reporter!.report(error);
    }
    const time = wallTime ?? (parent ? parent.read() : this.loop.clock.wallTime);
    this.isKnown = wallTime === undefined ? !parent || parent.isKnown : wallTime !== null;
    return time;
  }

  /** Sleep counts only as far as `getWallTime` shows it too, so that server time defeats a changed device clock. */
  checkForSleep(): void {
    const { loop } = this;
    if (loop.countInWake(this) > 1) return;
    // Not the loop's time, which stands still in a wake, so that a slow callback would pass for sleep.
    const { clock } = loop;
    const deviceOffset = clock.wallTime - clock.read();
    const ownOffset = this.read() - clock.read();
    const jump = deviceOffset - this.deviceOffset || 0;
    this.deviceOffset = deviceOffset;
    this.deviceLead = Math.max(0, this.deviceLead + jump);
    if (jump < -LEAST_SLEEP_MS) this.unconfirmed = Math.max(0, this.unconfirmed + jump);
    if (this.isKnown) {
      this.ownLead = clamp(this.ownLead + ownOffset - this.ownOffset || 0, 0, this.deviceLead + this.unconfirmed);
      this.ownOffset = ownOffset;
    }
    if (this.deviceLead > LEAST_SLEEP_MS) {
      this.unconfirmed += this.deviceLead;
      this.isUnconfirmedHidden = this.wasHidden;
      this.wokeAtOrder = loop.nextOrder();
      this.deviceLead = 0;
    }
    if (this.ownLead > LEAST_SLEEP_MS) {
      this.slept += this.ownLead;
      if (this.isUnconfirmedHidden) this.sleptHidden += this.ownLead;
      this.unconfirmed = this.unconfirmed - this.ownLead > LEAST_SLEEP_MS ? this.unconfirmed - this.ownLead : 0;
      this.ownLead = 0;
    }
    this.wasHidden = clock.hidden;
    if (this.unconfirmed && this.isUnconfirmedHidden && loop.lines.peek())
      loop.setMember(loop.wallWatchers, this, true);
  }

  /** The loop calls it while sleep in a hidden page is unconfirmed: by the time that it counts, the page may be visible. */
  refresh(): void {
    const { loop } = this;
    loop.refreshLines();
    loop.setMember(loop.wallWatchers, this, this.unconfirmed > 0 && !!loop.lines.peek());
  }
}
