import type { Debounced, DebounceOptions, Duration } from '../../core/index.js';
import { DEBOUNCE_OPTIONS, Debouncer, DEV } from '../../core/inner.js';
import type { TimerHookOptions } from '../lifecycle/use-handle.js';
import { type PacedHookOptions, type PacerKind, usePaced, usePacedValue } from './use-paced.js';

const DEBOUNCE: PacerKind = [Debouncer, DEV && DEBOUNCE_OPTIONS];

/**
 * Gives a function that calls the latest `fn` once it has not been called for `wait`.
 * The function never changes. Unmounting drops a waiting call, unless you ask for `flushOnExit`. To save edits, use `useAutosave`.
 *
 * @example
 * const suggest = useDebouncedCallback(loadSuggestions, 300);
 */
export function useDebouncedCallback<Args extends unknown[]>(
  fn: (...args: Args) => unknown,
  wait: Duration,
  options?: DebounceOptions & PacedHookOptions,
): Debounced<Args> {
  return usePaced('useDebouncedCallback', DEBOUNCE, fn, wait, options);
}

/**
 * Gives `value` once it has stayed the same for `wait`. Arrays and plain objects are compared one level deep.
 *
 * @example
 * const query = useDebouncedValue(typed, 300);
 */
export function useDebouncedValue<Value>(
  value: Value,
  wait: Duration,
  options?: DebounceOptions & TimerHookOptions,
): Value {
  return usePacedValue('useDebouncedValue', DEBOUNCE, value, wait, options);
}
