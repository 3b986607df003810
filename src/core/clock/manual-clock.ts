import { checkType } from '../values/checks.js';
import { type DateInput, readDate } from '../values/date.js';
import { DEV } from '../values/development.js';
import { type Duration, readFiniteDuration, readFinitePeriod } from '../values/duration.js';
import { checkOptions, readOptions } from '../values/options.js';
import { Grid, TOLERANCE } from '../values/rounding.js';
import {
  type Clock,
  ClockCore,
  DEFAULT_FRAME_MS,
  NEEDS_FRAMES,
  NEEDS_WAKE,
  NEEDS_WALL_CHECKS,
  WALL_CHECK_MS,
} from './clock.js';
import { letPromisesRun } from './event-loop.js';

/** Options of `createManualClock` and `createTestClock`. */
export interface ManualClockOptions {
  /** The length of a frame. Default: 1000/60. */
  frameMs?: number;
  /** The wall time to start from. Default: `Date.now()`. */
  wallTime?: DateInput;
}

/** A clock that moves only when told to. */
export interface ManualClock extends Clock {
  /** One wake, a frame, after `ms` (default: `frameMs`): an engine's frame, a stall or a gap. */
  step(ms?: Duration): void;
  /** Lets `ms` pass, with a wake at each exact deadline, and frames while something needs them. */
  advance(ms: Duration): void;
  /** Like `advance`, and lets promises run after each wake. */
  advanceAsync(ms: Duration): Promise<void>;
  /** Plays a hidden page: wakes are not frames. */
  hidden: boolean;
  /** Flows with the clock. Set it to play device sleep or a changed system clock. */
  wallTime: number;
}

export class ManualClockCore extends ClockCore {
  private readonly frameMs: number;
  private readonly steps = new Grid();
  private time = 0;
  private wallOffset: number;
  private isHidden = false;
  private waking = false;
  /** Frames in `advance` fall on a grid that starts at the last `step`. */
  private gridStart = 0;

  constructor(caller: string, options: ManualClockOptions | undefined) {
    super();
    if (DEV) checkOptions(caller, options, { frameMs: 'own', wallTime: 'own' });
    const { frameMs = DEFAULT_FRAME_MS, wallTime = Date.now() } = readOptions(options);
    this.frameMs = readFinitePeriod(caller, 'frameMs', frameMs);
    this.wallOffset = readDate(caller, 'wallTime', wallTime);
  }

  get hidden(): boolean {
    return this.isHidden;
  }

  set hidden(hidden: boolean) {
    this.isHidden = checkType('clock', 'hidden', 'boolean', hidden);
    this.client?.visibilityChanged();
  }

  get wallTime(): number {
    return this.wallOffset + this.time;
  }

  set wallTime(wallTime: number) {
    this.wallOffset = readDate('clock', 'wallTime', wallTime) - this.time;
  }

  read(): number {
    return this.time;
  }

  plan(): void {
    // Nothing to arrange: `advance` asks the client as it goes.
  }

  protected stepBy(ms: Duration | undefined): void {
    const span = ms === undefined && !this.waking ? this.frameMs : this.readMove('step', ms);
    this.gridStart = this.time = this.steps.next(this.time, span);
    this.wake(true);
  }

  /** Checks `ms` at once, and gives a function that makes the next wake, or says that none is left. */
  protected beginAdvance(caller: string, ms: Duration): () => boolean {
    const target = this.steps.next(this.time, this.readMove(caller, ms));
    let mayWakeInPlace = true;
    return () => {
      const woke = this.wakeNext(target, mayWakeInPlace);
      mayWakeInPlace = false;
      return woke;
    };
  }

  private readMove(caller: string, ms: Duration | undefined): number {
    if (this.waking) throw new TypeError(`${caller}: the clock cannot be moved from inside one of its callbacks`);
    return readFiniteDuration(caller, 'ms', ms);
  }

  /** Only the first wake of an `advance` may be at the present time; else a timer that renews itself would hold time still. */
  private wakeNext(target: number, mayWakeInPlace: boolean): boolean {
    const { client } = this;
    while (client) {
      client.checkWallTime();
      const { needs } = client;
      const framesPassed = Math.floor((this.time - this.gridStart + TOLERANCE) / this.frameMs);
      const tick = this.gridStart + (framesPassed + 1) * this.frameMs;
      const drawing = (needs & NEEDS_FRAMES) !== 0 && !this.isHidden;
      const checkAt = Math.min(
        target,
        needs & NEEDS_WALL_CHECKS && !this.isHidden ? this.time + WALL_CHECK_MS : Infinity,
      );
      let due = client.nextDue;
      const overdue = due <= this.time + TOLERANCE;
      const behind = overdue || (needs & NEEDS_WAKE) !== 0;
      if (behind && mayWakeInPlace) return this.wake(false);
      if (overdue) due = Infinity;

      const isFrame = (drawing || behind) && tick <= due + TOLERANCE;
      const wakeAt = isFrame && tick < due - TOLERANCE ? tick : due;
      if (wakeAt <= checkAt + TOLERANCE) {
        this.time = wakeAt < target - TOLERANCE ? wakeAt : Math.max(target, this.time);
        return this.wake(isFrame);
      }
      if (this.time >= target) return false;
      this.time = checkAt;
      // A check of the wall clock is no wake, unless it finds a date due.
      mayWakeInPlace = !behind;
    }
    this.time = Math.max(target, this.time);
    return false;
  }

  private wake(isFrame: boolean): true {
    this.waking = true;
    try {
      this.client?.wake(isFrame && !this.isHidden);
    } finally {
      this.waking = false;
    }
    return true;
  }
}

/** Its methods are bound, so that a test can take them out of it. */
class HandClock extends ManualClockCore implements ManualClock {
  readonly step = (ms?: Duration): void => this.stepBy(ms);

  readonly advance = (ms: Duration): void => {
    const wakeNext = this.beginAdvance('advance', ms);
    while (wakeNext());
  };

  readonly advanceAsync = async (ms: Duration): Promise<void> => {
    const wakeNext = this.beginAdvance('advanceAsync', ms);
    do await letPromisesRun();
    while (wakeNext());
  };
}

/**
 * Makes a clock that you move by hand, as in a test. For a game engine's own loop, see `createEngineClock`.
 *
 * @example
 * const clock = createManualClock();
 * createScheduler({ clock }).timeout(explode, '2s');
 * clock.advance('2s');
 */
export function createManualClock(options?: ManualClockOptions): ManualClock {
  return new HandClock('createManualClock', options);
}
