import type { RepeatOptions, Timer } from '../../core/types/timer.js';
import { type Duration, readPeriod } from '../../core/values/duration.js';
import type { HookOptions } from '../lifecycle/span-binding.js';
import { type TimerHook, useTimer } from '../lifecycle/timer-binding.js';

const REPEAT: TimerHook = {
  caller: 'useRepeat',
  times: Infinity,
  periodic: true,
  readDelay: (period) => readPeriod('useRepeat', 'period', period),
};

/**
 * Calls the latest `callback` each period, without drift; by default for ever. A new period keeps the time
 * served, `null` means idle, and unmounting cancels.
 *
 * @example
 * useRepeat(({ signal }) => refresh(signal), '10s', { mode: 'gap', immediate: true });
 */
export function useRepeat(
  callback: (timer: Timer) => unknown,
  period: Duration | null | undefined,
  options?: HookOptions & RepeatOptions,
): Timer {
  return useTimer(REPEAT, callback, period, options);
}
