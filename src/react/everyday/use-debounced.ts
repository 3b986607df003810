import { Debouncer, type DebounceOptions } from '../../core/patterns/debounce.js';
import type { Debounced } from '../../core/patterns/pacer.js';
import type { Duration } from '../../core/values/duration.js';
import { type PacedHookOptions, usePaced, usePacedValue } from './use-paced.js';

/**
 * Gives a function that calls the latest `fn` once it has not been called for `wait`.
 * The function never changes. Unmounting drops a waiting call, unless you ask for `flushOnExit`.
 *
 * @example
 * const save = useDebouncedCallback(upload, '1s', { flushOnExit: true });
 */
export function useDebouncedCallback<Args extends unknown[]>(
  fn: (...args: Args) => unknown,
  wait: Duration,
  options?: DebounceOptions & PacedHookOptions,
): Debounced<Args> {
  return usePaced('useDebouncedCallback', Debouncer<Args>, fn, wait, options);
}

/**
 * Gives `value` once it has stayed the same for `wait`. Values are compared by `Object.is`.
 *
 * @example
 * const query = useDebouncedValue(typed, 300);
 */
export function useDebouncedValue<Value>(
  value: Value,
  wait: Duration,
  options?: DebounceOptions & Omit<PacedHookOptions, 'flushOnExit'>,
): Value {
  return usePacedValue('useDebouncedValue', Debouncer<[Value]>, value, wait, options);
}
