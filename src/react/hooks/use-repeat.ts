import type { RepeatOptions, Timer } from '../../core/scheduler/types.js';
import { type Duration, readPeriod } from '../../core/values/duration.js';
import type { HookOptions } from '../binding/handle-binding.js';
import { HookTimer, type TimerKind, useTimer } from '../binding/timer-binding.js';

const REPEAT: TimerKind = {
  caller: 'useRepeat',
  times: Infinity,
  periodic: true,
  create: (scope, callback) => new HookTimer(scope.timeLine, callback),
  read: (period) => readPeriod('useRepeat', 'period', period),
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
