import { type DateInput, readDate } from './date.js';
import { type Duration, readDuration } from './duration.js';

/** When a timer falls due: after a duration, or at a date. */
export type Delay = Duration | { until: DateInput };

/** A checked delay: a length of 0 or more, or a date in epoch milliseconds. */
export type ParsedDelay = number | { until: number };

export function readDelay(caller: string, argument: string, value: unknown): ParsedDelay {
  if (typeof value === 'object' && value !== null && 'until' in value) {
    return value.until === Infinity ? Infinity : { until: readDate(caller, `${argument}.until`, value.until) };
  }
  return Math.max(0, readDuration(caller, argument, value));
}

export function sameDelay(a: ParsedDelay | undefined, b: ParsedDelay | undefined): boolean {
  return typeof a === 'object' && typeof b === 'object' ? a.until === b.until : a === b;
}
