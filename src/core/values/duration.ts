import { parseDurationText } from './duration-text.js';
import { refuse } from './errors.js';

type Part<Unit extends string> = `${number}${Unit}` | '';
type UnitWord = 'week' | 'day' | 'hour' | 'minute' | 'min' | 'second' | 'sec' | 'millisecond';

/**
 * A length of time: milliseconds, or text such as `'2s'`, `'1m 30s'`, `'5 minutes'`, `'PT15M'` or `'00:15:00'`. Looser
 * text works too, at run time: `isDuration` tells the compiler so.
 */
export type Duration =
  | number
  | Exclude<`${Part<'w'>}${Part<'d'>}${Part<'h'>}${Part<'m'>}${Part<'s'>}${Part<'ms'>}`, ''>
  | `${number} ${UnitWord}${'s' | ''}`
  | `P${string}${'W' | 'D' | 'H' | 'M' | 'S'}`
  | `${number}:${number}:${number}`;

export const NO_CALENDAR_UNITS = 'in weeks or smaller units, since months and years vary in length';

/** Longer text is refused unread, which bounds the time that any duration or date takes to parse. */
const MAX_TEXT_LENGTH = 256;

export function checkLength(caller: string, argument: string, text: string): string {
  return text.length > MAX_TEXT_LENGTH ? refuse(caller, argument, `at most ${MAX_TEXT_LENGTH} characters`, text) : text;
}

/** What a value that is no duration should have been, with the cause where it is a common slip. */
function expectedFor(value: unknown): string {
  if (typeof value === 'string') {
    if (/\d\s*(mo|y)|^\W*p[^t]*[1-9]0*m/i.test(value)) return NO_CALENDAR_UNITS;
    if (/^\W*\d+:\d+\s*$/.test(value)) return "like '1m 30s' or '01:30:00', since two fields may be hours or minutes";
  }
  const { getTime, epochMilliseconds, weeks, days, hours, minutes, seconds, milliseconds } = Object(value);
  if (getTime ?? epochMilliseconds) return 'a duration, or for a delay that ends at a date, `{ until: date }`';
  if ((weeks ?? days ?? hours ?? minutes ?? seconds ?? milliseconds) !== undefined) {
    return 'a number or text: put an object through `parseDuration`';
  }
  return "a duration like 500, '2s' or '1m 30s'";
}

export function readDuration(caller: string, argument: string, value: unknown): number {
  const ms = typeof value === 'string' ? parseDurationText(checkLength(caller, argument, value)) : value;
  if (typeof ms === 'number' && !Number.isNaN(ms)) return ms;
  return refuse(caller, argument, expectedFor(value), value);
}

/** Reads a duration above 0. */
export function readPeriod(caller: string, argument: string, value: unknown): number {
  const ms = readDuration(caller, argument, value);
  return ms > 0 ? ms : refuse(caller, argument, 'longer than 0', value, true);
}

/** Reads a duration of 0 or more, `Infinity` included. */
export function readLimit(caller: string, argument: string, value: unknown): number {
  const ms = readDuration(caller, argument, value);
  return ms >= 0 ? ms : refuse(caller, argument, '0 or longer', value, true);
}

/** Reads a finite duration of 0 or more. */
export function readSpan(caller: string, argument: string, value: unknown): number {
  const ms = readLimit(caller, argument, value);
  return ms < Infinity ? ms : refuse(caller, argument, 'finite', value, true);
}

/** Reads a finite duration above 0. */
export function readStep(caller: string, argument: string, value: unknown): number {
  return readSpan(caller, argument, readPeriod(caller, argument, value));
}
