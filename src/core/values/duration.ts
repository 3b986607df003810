import { refuse } from './errors.js';

/**
 * A length of time: milliseconds, or a number with a unit. At run time, looser text such as `'90 sec'` and
 * `'1m 30s'` works too.
 */
export type Duration = number | `${number}${'ms' | 's' | 'm' | 'h' | 'd'}`;

/** Longer text is refused unread, which bounds the time that any duration or date takes to parse. */
const MAX_TEXT_LENGTH = 256;

export function checkLength(caller: string, argument: string, text: string): string {
  return text.length > MAX_TEXT_LENGTH ? refuse(caller, argument, `at most ${MAX_TEXT_LENGTH} characters`, text) : text;
}

// The unit groups stand in the order of UNIT_MS.
const PART =
  /((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(?:(ms|msecs?|milliseconds?)|(s|secs?|seconds?)|(m|mins?|minutes?)|(h|hrs?|hours?)|(d|days?))?(?![a-z])\s*/y;
const UNIT_MS = [1, 1000, 60_000, 3_600_000, 86_400_000];

/** Gives NaN for text that is no duration. Units must descend, as in `'1h 5m'`, so that a slip is noticed. */
function parseText(input: string): number {
  const signed = input.trim().toLowerCase();
  const sign = signed[0] === '-' ? -1 : 1;
  const text = signed.replace(/^[+-]/, '');
  if (text === 'infinity') return sign * Infinity;

  let total = 0;
  let lastUnit = Infinity;
  PART.lastIndex = 0;
  do {
    const part = PART.exec(text);
    if (!part) return NaN;
    const unit = UNIT_MS.find((_, group) => part[group + 2]);
    if (unit ? unit >= lastUnit : part[0] !== text) return NaN;
    lastUnit = unit ?? 1;
    total += Number(part[1]) * lastUnit;
  } while (PART.lastIndex < text.length);
  // Rounding to 15 digits makes '1.1s' 1100, not 1100.0000000000002.
  return total < Infinity ? sign * Number(total.toPrecision(15)) : NaN;
}

export function readDuration(caller: string, argument: string, value: unknown): number {
  const ms = typeof value === 'string' ? parseText(checkLength(caller, argument, value)) : value;
  if (typeof ms === 'number' && !Number.isNaN(ms)) return ms;
  return refuse(caller, argument, "a duration like 500, '2s' or '1m 30s'", value);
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

/**
 * Turns text from a form or a data file into milliseconds, or throws an error that shows the text.
 *
 * @example
 * parseDuration('1m 30s'); // 90000
 */
export function parseDuration(text: string | number): number {
  return readDuration('parseDuration', 'text', text);
}
