import { Throttler, type ThrottleOptions } from '../../core/patterns/throttle.js';
import type { Debounced } from '../../core/patterns/pacer.js';
import type { Duration } from '../../core/values/duration.js';
import { type PacedHookOptions, usePaced, usePacedValue } from './use-paced.js';

/**
 * Gives a function that calls the latest `fn`, but never twice within `wait`.
 * The function never changes. Unmounting drops a waiting call, unless you ask for `flushOnExit`.
 *
 * @example
 * const report = useThrottledCallback(sendPosition, 100);
 */
export function useThrottledCallback<Args extends unknown[]>(
  fn: (...args: Args) => unknown,
  wait: Duration,
  options?: ThrottleOptions & PacedHookOptions,
): Debounced<Args> {
  return usePaced('useThrottledCallback', Throttler<Args>, fn, wait, options);
}

/**
 * Gives `value`, but changes at most once in each `wait`. Values are compared by `Object.is`.
 *
 * @example
 * const shownPrice = useThrottledValue(price, '1s');
 */
export function useThrottledValue<Value>(
  value: Value,
  wait: Duration,
  options?: ThrottleOptions & Omit<PacedHookOptions, 'flushOnExit'>,
): Value {
  return usePacedValue('useThrottledValue', Throttler<[Value]>, value, wait, options);
}
