import { type DateInput, readDate, type WallReader } from './date.js';
import { DEV } from './development.js';
import { type Duration, readDuration } from './duration.js';
import { refuse } from './errors.js';

/** When a timer falls due: after a duration, or at a date. A date's `progress` counts from `from`, or else from its start. */
export type Delay = Duration | { until: DateInput; from?: DateInput };

/** A checked date, in epoch milliseconds. `length` is the time from its `from`, if it has one. */
export interface ParsedDate {
  until: number;
  length?: number | undefined;
}

/** A checked delay: a length of 0 or more, or a date. */
export type ParsedDelay = number | ParsedDate;

export function readDelay(caller: string, argument: string, value: unknown, wall: WallReader): ParsedDelay {
  // Temporal's values have a method of that name.
  if (typeof value !== 'object' || !value || !('until' in value) || typeof value.until === 'function')
    return Math.max(0, readDuration(caller, argument, value));
  if (value.until === Infinity) return Infinity;
  const until = readDate(caller, `${argument}.until`, value.until, wall);
  const { from } = value as { from?: unknown };
  if (from == null) return { until };
  const length = until - readDate(caller, `${argument}.from`, from, wall);
  return length >= 0
    ? { until, length }
    : refuse(caller, `${argument}.from`, DEV && 'no later than `until`', from, true);
}

export function sameDelay(a: ParsedDelay | undefined, b: ParsedDelay | undefined): boolean {
  return typeof a === 'object' && typeof b === 'object' ? a.until === b.until && a.length === b.length : a === b;
}
