import type { Span } from '../../core/timed/span.js';
import { refuse } from '../../core/values/errors.js';
import { type Reading, readTimes, unitsDown, unitsUp, untilCrossing } from '../../react/watch/crossing.js';

/** How time left is written: `'clock'` as 1:05, `'compact'` as 2m, 45 or 2.4, or by a function of milliseconds. */
export type TimeFormat = 'clock' | 'compact' | ((remaining: number) => string);

/** The words of the `'compact'` format. */
export interface UnitWords {
  /** Default: `'d'`. */
  days?: string;
  /** Default: `'h'`. */
  hours?: string;
  /** Default: `'m'`. */
  minutes?: string;
  /** Default: `'.'`. */
  decimalPoint?: string;
}

export function checkFormat(caller: string, format: TimeFormat): TimeFormat {
  if (format === 'clock' || format === 'compact' || typeof format === 'function') return format;
  return refuse(caller, 'format', "'clock', 'compact' or a function", format, false);
}

const NO_TIME: Reading = { duration: 0, elapsed: 0, remaining: 0 };

/** Time left rounds up. An endless source shows its time so far, which rounds down. */
function wholeUnits(times: Reading, unit: number): number {
  return times.duration === Infinity ? unitsDown(times.elapsed, unit) : unitsUp(times.remaining, unit);
}

function clockText(times: Reading): string {
  const total = wholeUnits(times, 1000);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(total / 60);
  return minutes < 60 ? `${minutes}:${two(total)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(total)}`;
}

function compactText(times: Reading, words: UnitWords | undefined): { text: string; changesIn: number } {
  const { days = 'd', hours = 'h', minutes = 'm', decimalPoint = '.' } = words ?? {};
  // Each unit serves while its count is below the limit.
  const units: [unit: number, limit: number, word: string][] = [
    [100, 100, ''],
    [1000, 60, ''],
    [60_000, 60, minutes],
    [3_600_000, 24, hours],
    [86_400_000, Infinity, days],
  ];
  const index = units.findIndex(([unit, limit]) => wholeUnits(times, unit) < limit);
  const [unit, , word] = units[index]!;
  const count = wholeUnits(times, unit);
  const text = index > 0 || count === 0 ? `${count}${word}` : `${Math.floor(count / 10)}${decimalPoint}${count % 10}`;

  const [finerUnit = 0, finerLimit = 0] = units[index - 1] ?? [];
  const untilFiner = index > 0 ? times.remaining - finerUnit * (finerLimit - 1) : Infinity;
  return { text, changesIn: Math.min(untilCrossing(times, unit), untilFiner) };
}

/** A source's time as text, and the time until that text changes. A frame timer shows frames. */
export function timeText(
  source: Span | undefined,
  format: TimeFormat,
  words: UnitWords | undefined,
): { text: string; changesIn: number } {
  const times = source ? readTimes(source) : NO_TIME;
  if (typeof format === 'function') return { text: String(format(times.remaining)), changesIn: 0 };
  if (source?.line.countsFrames) return { text: String(wholeUnits(times, 1)), changesIn: 0 };
  if (format === 'compact') return compactText(times, words);
  return { text: clockText(times), changesIn: untilCrossing(times, 1000) };
}
