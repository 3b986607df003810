import type { Duration } from '../../core/index.js';
import {
  attempt,
  DEV,
  readFiniteDuration,
  RUN_OPTIONS,
  START_OPTIONS,
  timeoutSettings,
  type TimerSettings,
} from '../../core/inner.js';
import { HookTimer } from '../lifecycle/timer-kind.js';
import { type HandleKind, useHandle } from '../lifecycle/use-handle.js';
import { unitsDown } from '../paint/crossing.js';
import { type ClockFace, type ClockFaceOptions, statusOnMount, useClockFace } from './clock-face.js';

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
    if (!this.live) this.notify('adjust');
  }

  protected override onStart(): void {
    super.onStart();
    this.setSpan(this.length, this.initialElapsed);
  }
}

const STOPWATCH: HandleKind<StopwatchTimer, TimerSettings & { initialElapsed: number }> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, START_OPTIONS, { resolution: 'own', initialElapsed: 'own' }],
  create(scope, settings) {
    const timer = new StopwatchTimer(scope);
    timer.setDelay(Infinity);
    timer.setInitialElapsed(settings?.initialElapsed ?? 0);
    return timer;
  },
  configure(timer, settings, last) {
    timer.setInitialElapsed(settings.initialElapsed);
    return timer.configure(settings, last);
  },
};

function neverCalled(): void {}

/**
 * Counts up in whole seconds, rounded down, and renders once for each.
 *
 * @example
 * const { seconds, milliseconds, timer, reset } = useStopwatch({ autoStart: false, resolution: 100 });
 */
export function useStopwatch(options?: StopwatchOptions): ClockFace {
  const timer = useHandle(
    STOPWATCH,
    options,
    attempt(() => ({
      ...timeoutSettings(neverCalled, Infinity),
      initialElapsed: readFiniteDuration(CALLER, 'initialElapsed', options?.initialElapsed ?? 0),
    })),
  );
  return useClockFace(CALLER, timer, options, {
    round: unitsDown,
    timeOf: ({ elapsed }) => elapsed,
    predict: () => [statusOnMount(options), timer.elapsed],
  });
}
