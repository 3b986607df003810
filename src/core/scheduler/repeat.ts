import type { ParsedDelay } from '../values/delay.js';
import { clamp, Grid, TOLERANCE } from '../values/rounding.js';
import { guard } from './report.js';
import { BUSY, DONE } from './timed.js';
import type { TimerCore } from './timer.js';
import type { RepeatMode } from './types.js';

/** One timer or sequence catches up on this many periods in a wake at most, so that a long gap cannot hang the page. */
const MAX_BURST = 1000;

/** A grid of periods that may fall behind. */
export class Pace extends Grid {
  private burstWake = -1;
  private burstLength = 0;

  /** Counts a period, and gives whether the same wake has room for another. */
  countPeriod(wake: number): boolean {
    if (this.burstWake !== wake) {
      this.burstWake = wake;
      this.burstLength = 0;
    }
    return ++this.burstLength < MAX_BURST;
  }
}

/** The periods of a timer's run. A plain timeout does without, until it is extended or changed. */
export class Repeat extends Pace {
  times = 1;
  periods: number;
  mode: RepeatMode | undefined = undefined;
  immediate = false;
  onDone: (() => void) | undefined = undefined;
  /** Made by `repeat`, and so never given a date or a period of 0. */
  periodic = false;

  constructor(
    public delay: ParsedDelay,
    public count: number,
  ) {
    super();
    this.periods = count;
  }

  fire(timer: TimerCore): void {
    const left = this.times - this.count;
    // `times` can be lowered, or a save restored, to where no call is left.
    if (left <= 0) return this.finish(timer);
    if (this.mode === 'gap') return this.fireAndWait(timer);

    const { line } = timer;
    // Frames cannot be caught up on, so a frame timer that was held back goes on from the present one.
    const deadline = line.countsFrames ? line.now : timer.deadline;
    const period = this.delay as number;
    const coalesces = this.mode ? this.mode === 'coalesce' : left === Infinity;
    const late = coalesces && left > 1 ? line.now + TOLERANCE - deadline : 0;
    this.periods = late > 0 && late >= period ? clamp(Math.floor(late / period) + 1, 1, left) : 1;
    this.count += this.periods;

    const isLast = this.periods === left;
    if (isLast) {
      timer.end(DONE);
    } else {
      const next = period < Infinity ? this.next(deadline, this.periods * period) : deadline;
      timer.roll(next, period, !coalesces && this.countPeriod(line.loop.wakeCount));
    }
    guard(timer, timer.callback, timer);
    timer.changed();
    if (isLast) this.tellDone(timer);
  }

  private fireAndWait(timer: TimerCore): void {
    const run = timer.order;
    this.periods = 1;
    this.count++;
    timer.standBy(this.delay as number);
    const goOn = (): void => {
      if (timer.order !== run || !(timer.state & BUSY)) return;
      if (this.count >= this.times) return this.finish(timer);
      timer.hold(BUSY, false);
      timer.changed();
    };
    const pending = guard(timer, timer.callback, timer);
    if (!pending) return goOn();
    timer.changed();
    void pending.then(goOn);
  }

  private finish(timer: TimerCore): void {
    // The last promise can settle while the timer is held. `onDone` then waits, like any callback.
    if (timer.deferIfHeld()) return timer.changed();
    timer.end(DONE);
    timer.changed();
    this.tellDone(timer);
  }

  private tellDone(timer: TimerCore): void {
    if (this.onDone && !timer.retired) guard(timer, this.onDone, undefined);
  }
}
