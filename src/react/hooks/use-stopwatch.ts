import type { HookOptions } from '../lifecycle/span-binding.js';
import { type TimerHook, useTimer } from '../lifecycle/timer-binding.js';
import { unitsDown } from '../watch/crossing.js';
import { type ClockFace, statusOnMount, useClockFace } from './clock-face.js';

const STOPWATCH: TimerHook = { caller: 'useStopwatch', readDelay: () => Infinity };

function neverCalled(): void {}

/**
 * Counts up from 0 in whole seconds, rounded down, and renders once for each.
 *
 * @example
 * const { minutes, seconds, timer } = useStopwatch({ autoStart: false });
 */
export function useStopwatch(options?: HookOptions): ClockFace {
  return useClockFace(
    useTimer(STOPWATCH, neverCalled, Infinity, options),
    ({ elapsed }) => unitsDown(elapsed, 1000),
    () => [statusOnMount(options), 0],
  );
}
