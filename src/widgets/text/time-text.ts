import { DEV, refuse, type Span } from '../../core/inner.js';
import { type Reading, readTimes, unitsDown, unitsUp, untilCrossing } from '../../react/paint/crossing.js';
import { digits, type Language, languageFor, type Unit, type Width } from './language.js';

/**
 * How time left is written: `'clock'` as 1:05; `'compact'` as 2m, 45 or 2.4; `'long'`, `'short'` and `'narrow'` in its two
 * largest units, as "3 days, 4 hours", "3 days, 4 hr" and "3d 4h"; or by a function of milliseconds.
 */
export type TimeFormat = 'clock' | 'compact' | 'long' | 'short' | 'narrow' | ((remaining: number) => string);

/** The words of the `'compact'` format. With a `locale`, that gives their defaults. */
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

/** The checked props that say how a time is written. */
export interface TextStyle {
  format: TimeFormat;
  words?: UnitWords | undefined;
  language?: Language | undefined;
  resolution?: number | undefined;
}

/** A text, and the time until it changes. */
interface TimeText {
  text: string;
  changesIn: number;
}

const FORMATS: unknown[] = ['clock', 'compact', 'long', 'short', 'narrow'];

export function checkFormat(caller: string, format: TimeFormat): TimeFormat {
  if (typeof format === 'function' || FORMATS.includes(format)) return format;
  return refuse(caller, 'format', DEV && `'${FORMATS.join("', '")}' or a function`, format, false);
}

const NO_TIME: Reading = { duration: 0, elapsed: 0, remaining: 0 };

/** A unit's length, and the count at which the next unit takes over. */
type Scale = [length: number, limit: number, unit?: Unit];
const SCALES: Required<Scale>[] = [
  [1000, 60, 'second'],
  [60_000, 60, 'minute'],
  [3_600_000, 24, 'hour'],
  [86_400_000, Infinity, 'day'],
];
/** A unit takes over from two of it, since rounding up would show 61 minutes as 2h. */
const COMPACT_SCALES: Scale[] = [[100, 100], [1000, 120], [60_000, 120, 'minute'], [3_600_000, 48, 'hour'], SCALES[3]!];
/** The smaller of two units serves until the larger has reached its own limit. */
const PAIR_SCALES: Scale[] = [
  [1000, 3600],
  [60_000, 1440],
  [3_600_000, Infinity],
];

/** Time left rounds up. An endless source shows its time so far, which rounds down. */
function wholeUnits(times: Reading, unit: number): number {
  return times.duration === Infinity ? unitsDown(times.elapsed, unit) : unitsUp(times.remaining, unit);
}

/** Finds the first scale whose count is below its limit. */
function measure(times: Reading, scales: Scale[]): { index: number; count: number; changesIn: number } {
  const index = scales.findIndex(([length, limit]) => wholeUnits(times, length) < limit);
  const [length] = scales[index]!;
  const [finerLength = 0, finerLimit = 0] = scales[index - 1] ?? [];
  const untilFiner = index > 0 ? times.remaining - finerLength * (finerLimit - 1) : Infinity;
  return { index, count: wholeUnits(times, length), changesIn: Math.min(untilCrossing(times, length), untilFiner) };
}

function clockText(times: Reading, { language }: TextStyle): TimeText {
  const total = wholeUnits(times, 1000);
  const two = (value: number): string => digits(language, value % 60, 2);
  const minutes = Math.floor(total / 60);
  const start =
    minutes < 60 ? digits(language, minutes) : `${digits(language, Math.floor(minutes / 60))}:${two(minutes)}`;
  return { text: `${start}:${two(total)}`, changesIn: untilCrossing(times, 1000) };
}

function compactText(times: Reading, { words, language }: TextStyle): TimeText {
  const { index, count, changesIn } = measure(times, COMPACT_SCALES);
  const unit = COMPACT_SCALES[index]![2] as Exclude<Unit, 'second'> | undefined;
  const word = unit ? words?.[`${unit}s`] : words?.decimalPoint;
  const fromIntl = word == null ? language : undefined;
  let text = digits(language, count);
  if (unit) {
    text = fromIntl?.amount(count, unit, 'narrow') ?? text + (word ?? unit[0]);
  } else if (index === 0 && count > 0) {
    const [whole, tenth] = [digits(language, Math.floor(count / 10)), digits(language, count % 10)];
    text = fromIntl?.tenths(count / 10) ?? whole + (word ?? '.') + tenth;
  }
  return { text, changesIn };
}

function wordsText(times: Reading, width: Width, language = languageFor('', undefined)): TimeText {
  const { index, count, changesIn } = measure(times, PAIR_SCALES);
  const [, perLarger, smaller] = SCALES[index]!;
  const [many, few] = [Math.floor(count / perLarger), count % perLarger];
  const amounts = many > 0 ? [language.amount(many, SCALES[index + 1]![2], width)] : [];
  if (few > 0 || many === 0) amounts.push(language.amount(few, smaller, width));
  return { text: language.list(amounts, width), changesIn };
}

function write(times: Reading, style: TextStyle): TimeText {
  const { format } = style;
  if (typeof format === 'function') return { text: String(format(times.remaining)), changesIn: 0 };
  if (format === 'clock') return clockText(times, style);
  return format === 'compact' ? compactText(times, style) : wordsText(times, format, style.language);
}

/** A source's time as text. A frame timer shows frames. */
export function timeText(
  source: Span | undefined,
  style: TextStyle,
  exact = source ? readTimes(source) : NO_TIME,
): TimeText {
  const { resolution, format, language } = style;
  const times = resolution
    ? {
        duration: exact.duration,
        elapsed: unitsDown(exact.elapsed, resolution) * resolution,
        remaining: unitsUp(exact.remaining, resolution) * resolution,
      }
    : exact;
  const { text, changesIn } =
    source?.line.countsFrames && typeof format !== 'function'
      ? { text: digits(language, wholeUnits(times, 1)), changesIn: 0 }
      : write(times, style);
  return { text, changesIn: resolution ? untilCrossing(exact, resolution) : changesIn };
}
