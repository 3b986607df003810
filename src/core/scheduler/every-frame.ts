import { readPeriod } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { clamp } from '../values/rounding.js';
import { guard } from './report.js';
import { HELD, LIVE } from './timed.js';
import type { Timeline } from './timeline.js';
import { type TimerCallback, TimerCore } from './timer.js';
import type { EveryFrameOptions } from './types.js';
import { updatersOf } from './updaters.js';

const DEFAULT_MAX_DELTA_MS = 250;

export interface FrameSettings {
  maxDelta: number;
  rank: number;
}

export function readFrameSettings(caller: string, options: EveryFrameOptions | undefined): FrameSettings {
  const { maxDelta = DEFAULT_MAX_DELTA_MS, order = 0 } = options ?? {};
  if (typeof order !== 'number' || Number.isNaN(order)) refuse(caller, 'order', 'a number', order);
  return { maxDelta: readPeriod(caller, 'maxDelta', maxDelta), rank: order };
}

/** An endless timer that the loop calls in each frame. */
export class EveryFrame extends TimerCore {
  maxDelta = DEFAULT_MAX_DELTA_MS;
  /** The `order` option. */
  rank = 0;
  private servedAtLastCall = 0;
  private placedInWake = -1;

  constructor(line: Timeline, callback: (delta: number) => unknown) {
    // The callback lives where a timer's does, so that `replace` and the hooks treat both alike.
    super(line, callback as unknown as TimerCallback);
    this.length = Infinity;
    this.ownRepeat.times = Infinity;
  }

  override get kind(): string {
    return 'everyFrame';
  }

  configure({ maxDelta, rank }: FrameSettings): void {
    this.maxDelta = maxDelta;
    if (rank === this.rank) return;
    this.rank = rank;
    if (this.live) this.place();
  }

  override fire(): void {
    const { line, ownRepeat: repeat } = this;
    const { wakeCount } = line.loop;
    if ((this.state & (LIVE | HELD)) !== LIVE || line.halted) return;
    if (this.placedInWake === wakeCount || line.scope.resumedInWake === wakeCount) return;
    const { served } = this;
    const delta = clamp(served - this.servedAtLastCall, 0, this.maxDelta);
    this.servedAtLastCall = served;
    repeat.periods = 1;
    repeat.count++;
    guard(this, this.callback as unknown as (delta: number) => unknown, delta);
  }

  override resize(): void {
    // It has no period to lengthen or shorten.
  }

  override end(outcome: number): void {
    super.end(outcome);
    updatersOf(this.line.loop).set(this, false);
  }

  protected override readDelay(caller: string, value: unknown, times: number): number {
    if (times < Infinity) refuse(caller, 'times', 'left out for an everyFrame timer', times);
    return value === Infinity ? value : refuse(caller, 'delay', 'left out for an everyFrame timer', value);
  }

  override shape(length: number, served: number): void {
    // A new run starts at 0. `replace` and a restored save then move it, which must not count as a frame's time.
    this.servedAtLastCall = served;
    super.shape(length, served);
  }

  protected override place(): void {
    const { loop } = this.line;
    super.place();
    this.placedInWake = loop.wakeCount;
    updatersOf(loop).set(this, !(this.state & HELD));
  }
}
