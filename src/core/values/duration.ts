import { DEV } from './development.js';
import { parseDurationText } from './duration-text.js';
import { refuse } from './errors.js';
import { explainDuration } from './explanations.js';

/**
 * A length of time: milliseconds, or text such as `'2s'`, `'1m 30s'`, `'5 minutes'`, `'PT15M'` or `'00:15:00'`. Looser
 * text works too, at run time: `isDuration` tells the compiler so.
 */
export type Duration =
  | number
  | Exclude<
      `${`${number}w` | ''}${`${number}d` | ''}${`${number}h` | ''}${`${number}m` | ''}${`${number}s` | ''}${`${number}ms` | ''}`,
      ''
    >
  | `${number} ${'week' | 'day' | 'hour' | 'minute' | 'min' | 'second' | 'sec' | 'millisecond'}${'s' | ''}`
  | `P${string}${'W' | 'D' | 'H' | 'M' | 'S'}`
  | `${number}:${number}:${number}`;

/** Longer text is refused unread, which bounds the time that any duration or date takes to parse. */
const MAX_TEXT_LENGTH = 256;

export function checkTextLength(caller: string, argument: string, text: string): string {
  return text.length > MAX_TEXT_LENGTH
    ? refuse(caller, argument, DEV && `at most ${MAX_TEXT_LENGTH} characters`, text)
    : text;
}

export function readDuration(caller: string, argument: string, value: unknown): number {
  const ms = typeof value === 'string' ? parseDurationText(checkTextLength(caller, argument, value)) : value;
  if (typeof ms === 'number' && !Number.isNaN(ms)) return ms;
  return refuse(caller, argument, DEV && explainDuration(value), value);
}

/** Reads a duration above 0. */
export function readPeriod(caller: string, argument: string, value: unknown): number {
  const ms = readDuration(caller, argument, value);
  return ms > 0 ? ms : refuse(caller, argument, DEV && 'longer than 0', value, true);
}

/** Reads a duration of 0 or more, `Infinity` included. */
export function readLimit(caller: string, argument: string, value: unknown): number {
  const ms = readDuration(caller, argument, value);
  return ms >= 0 ? ms : refuse(caller, argument, DEV && '0 or longer', value, true);
}

/** Reads a finite duration of 0 or more. */
export function readFiniteDuration(caller: string, argument: string, value: unknown): number {
  const ms = readLimit(caller, argument, value);
  return ms < Infinity ? ms : refuse(caller, argument, DEV && 'finite', value, true);
}

/** Reads a finite duration above 0. */
export function readFinitePeriod(caller: string, argument: string, value: unknown): number {
  return readFiniteDuration(caller, argument, readPeriod(caller, argument, value));
}
