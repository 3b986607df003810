import type { Timer } from '../../core/types/timer.js';
import { type DelayLike, readDelay } from '../../core/values/delay.js';
import type { HookOptions } from '../lifecycle/span-binding.js';
import { type TimerHook, useTimer } from '../lifecycle/timer-binding.js';

const TIMEOUT: TimerHook = { caller: 'useTimeout', readDelay: (delay) => readDelay('useTimeout', 'delay', delay) };

/**
 * Calls the latest `callback` once, after a duration or at a date. A new delay starts afresh, `null` means idle,
 * and unmounting cancels. The handle is stable, and causes no render.
 *
 * @example
 * const timer = useTimeout(close, '5s', { paused: isHovered });
 */
export function useTimeout(
  callback: (timer: Timer) => void,
  delay: DelayLike | null | undefined,
  options?: HookOptions,
): Timer {
  return useTimer(TIMEOUT, callback, delay, options);
}
