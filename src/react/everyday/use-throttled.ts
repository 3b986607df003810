import type { Debounced, Duration, ThrottleOptions } from '../../core/index.js';
import { Throttler } from '../../core/inner.js';
import type { TimerHookOptions } from '../lifecycle/use-handle.js';
import { type PacedHookOptions, type PacerKind, usePaced, usePacedValue } from './use-paced.js';

const THROTTLE: PacerKind = [Throttler, false];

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
  return usePaced('useThrottledCallback', THROTTLE, fn, wait, options);
}

/**
 * Gives `value`, but changes at most once in each `wait`. Arrays and plain objects are compared one level deep.
 *
 * @example
 * const shownPrice = useThrottledValue(price, '1s');
 */
export function useThrottledValue<Value>(
  value: Value,
  wait: Duration,
  options?: ThrottleOptions & TimerHookOptions,
): Value {
  return usePacedValue('useThrottledValue', THROTTLE, value, wait, options);
}
