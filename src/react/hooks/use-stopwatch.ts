import { type Duration, readSpan } from '../../core/values/duration.js';
import { HookTimer, type TimerHook, useTimer } from '../lifecycle/timer-binding.js';
import { unitsDown } from '../watch/crossing.js';
import { type ClockFaceOptions, type FullClockFace, statusOnMount, useClockFace } from './clock-face.js';

/** Options of `useStopwatch`. */
export interface StopwatchOptions extends ClockFaceOptions {
  /** The time that each run begins from, and that it shows while idle. Default: 0. */
  initialElapsed?: Duration;
}

const CALLER = 'useStopwatch';

class StopwatchTimer extends HookTimer {
  private initialElapsed = 0;

  override get elapsed(): number {
    return this.status === 'idle' ? this.initialElapsed : super.elapsed;
  }

  setInitialElapsed(time: number): void {
    if (time === this.initialElapsed) return;
    this.initialElapsed = time;
    if (!this.live) this.notify();
  }

  protected override onStart(): void {
    super.onStart();
    this.setSpan(this.length, this.initialElapsed);
  }
}

const STOPWATCH: TimerHook = {
  caller: CALLER,
  Timer: StopwatchTimer,
  readDelay: () => Infinity,
  check({ initialElapsed }: StopwatchOptions, _delay, timer): void {
    (timer as StopwatchTimer).setInitialElapsed(readSpan(CALLER, 'initialElapsed', initialElapsed ?? 0));
  },
};

function neverCalled(): void {}

/**
 * Counts up in whole seconds, rounded down, and renders once for each.
 *
 * @example
 * const { seconds, milliseconds, timer, reset } = useStopwatch({ autoStart: false, resolution: 100 });
 */
export function useStopwatch(options?: StopwatchOptions): FullClockFace {
  const timer = useTimer(STOPWATCH, neverCalled, Infinity, options);
  return useClockFace(CALLER, timer, options, {
    round: unitsDown,
    timeOf: ({ elapsed }) => elapsed,
    predict: () => [statusOnMount(options), timer.elapsed],
  });
}
