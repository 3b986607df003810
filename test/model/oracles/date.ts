import fc from 'fast-check';
import { Cursor, DIGITS } from './cursor.ts';

const padded = (min: number, max: number, digits = 2) =>
  fc.integer({ min, max }).map((n) => String(n).padStart(digits, '0'));
const join = (...pieces: (string | fc.Arbitrary<string>)[]) =>
  fc
    .tuple(...pieces.map((piece) => (typeof piece === 'string' ? fc.constant(piece) : piece)))
    .map((all) => all.join(''));
const optional = (text: fc.Arbitrary<string>) => fc.option(text, { nil: '', freq: 3 });

const year = fc.oneof(padded(1990, 2100, 4), padded(0, 9999, 4), fc.constantFrom('1900', '2000', '2028'));
const seconds = join(':', padded(0, 60), optional(join(fc.constantFrom('.', ','), fc.nat().map(String))));
const offset = join(fc.constantFrom('+', '-'), padded(0, 24), optional(join(fc.constantFrom(':', ''), padded(0, 60))));
const zone = join(fc.constantFrom('', '', ' '), fc.oneof(fc.constantFrom('Z', 'z'), offset));
const time = join(fc.constantFrom('T', 't', ' '), padded(0, 24), ':', padded(0, 60), optional(seconds), optional(zone));

export const dateTexts = join(year, '-', padded(1, 12), '-', padded(1, 31), optional(time));

function daysIn(year: number, month: number) {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Gives the time of day in milliseconds, or NaN. `24:00` is the end of the day. */
function readTime(cursor: Cursor) {
  const hours = cursor.number(2);
  const minutes = cursor.take(':', 1) ? cursor.number(2) : NaN;
  let ms = 0;
  if (cursor.take(':', 1)) {
    ms = cursor.number(2) * 1000;
    if (cursor.take('.,', 1)) ms += Number((cursor.take(DIGITS) || 'x').padEnd(3, '0').slice(0, 3));
  }
  const time = (hours * 60 + minutes) * 60_000 + ms;
  return minutes < 60 && ms < 60_000 && time <= 86_400_000 ? time : NaN;
}

/** Gives the zone's lead on UTC in milliseconds, NaN, or undefined for local time. */
function readZone(cursor: Cursor) {
  cursor.take(' ');
  if (cursor.take('z', 1)) return 0;
  const sign = cursor.take('+-', 1);
  if (!sign) return undefined;
  const hours = cursor.number(2);
  const minutes = cursor.take(':', 1) || cursor.rest ? cursor.number(2) : 0;
  return hours < 24 && minutes < 60 ? Number(`${sign}1`) * (hours * 60 + minutes) * 60_000 : NaN;
}

/** Reads an ISO 8601 calendar date by its fields, with no use of `Date.parse`. Gives undefined for anything else. */
export function dateOracle(text: string) {
  const cursor = new Cursor(text);
  const year = cursor.number(4);
  const [month, day] = [2, 2].map((digits) => (cursor.take('-', 1) ? cursor.number(digits) : NaN)) as [number, number];
  const hasTime = cursor.take('t', 1) || cursor.take(' ');
  const time = hasTime ? readTime(cursor) : 0;
  const zone = hasTime ? readZone(cursor) : undefined;
  if (cursor.rest !== '' || !(day >= 1 && day <= daysIn(year, month))) return undefined;

  // The constructor reads a year below 100 as 19xx. Zones had no rules that early, and 400 years are 146,097 days.
  const cycles = year < 100 ? 1 : 0;
  const fields = [year + cycles * 400, month - 1, day, 0, 0, 0, time] as const;
  const moment = zone === undefined ? new Date(...fields).getTime() : Date.UTC(...fields) - zone;
  return Number.isNaN(moment) ? undefined : moment - cycles * 146_097 * 86_400_000;
}
