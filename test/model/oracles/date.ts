import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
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
const zone = join(
  fc.constantFrom('', '', ' '),
  fc.oneof(fc.constantFrom('Z', 'z'), offset),
  fc.constantFrom('', '', '[Europe/Paris]', '[UTC][u-ca=iso8601]'),
);
const time = join(
  fc.constantFrom('T', 't', ' '),
  fc.oneof(padded(0, 24), padded(0, 24, 1)),
  ':',
  padded(0, 60),
  optional(seconds),
  optional(zone),
);

const closing = fc.constantFrom('', '', '', '', ' UTC', ' gmt', 'UTC');
const iso = join(year, '-', padded(1, 12), '-', padded(1, 31), optional(time), closing);
const http = fc.integer({ min: 0, max: 4e9 }).map((seconds) => new Date(seconds * 1000).toUTCString());

export const dateTexts = fc.oneof({ arbitrary: iso, weight: 6 }, http);

/** What Temporal makes of text, where it takes it as an instant. */
export function temporalOracle(text: string) {
  try {
    return Temporal.Instant.from(text).epochMilliseconds;
  } catch {
    return undefined;
  }
}

const WEEKDAYS = ['mon,', 'tue,', 'wed,', 'thu,', 'fri,', 'sat,', 'sun,'];
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Reads a date as e-mail and HTTP write it, by putting its fields in ISO order. Its weekday must be right. */
function httpOracle(text: string): number | undefined {
  const [weekday, day = '', month, year, time = '', zone = '', more] = text.split(' ');
  const offset = ['gmt', 'utc'].includes(zone) ? 'z' : /^(?:gmt|utc)?([+-]\d{4})$/.exec(zone)?.[1];
  if (
    more !== undefined ||
    !offset ||
    !day ||
    !/^\d{4}$/.test(year!) ||
    ![5, 8].includes(time.length) ||
    time[2] !== ':' ||
    !/^[\d:]+$/.test(time)
  )
    return undefined;
  const date = `${year}-${String(MONTHS.indexOf(month!) + 1).padStart(2, '0')}-${day.padStart(2, '0')}`;
  const moment = dateOracle(`${date}T${time}${offset}`);
  return moment !== undefined && WEEKDAYS[Temporal.PlainDate.from(date).dayOfWeek - 1]!.startsWith(weekday!)
    ? moment
    : undefined;
}

function daysIn(year: number, month: number) {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** Gives the time of day in milliseconds, or NaN. `24:00` is the end of the day. */
function readTime(cursor: Cursor) {
  const hours = Number(cursor.take(DIGITS, 2) || NaN);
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
  const minutes = cursor.take(':', 1) || DIGITS.includes(cursor.rest[0] ?? 'x') ? cursor.number(2) : 0;
  return hours < 24 && minutes < 60 ? Number(`${sign}1`) * (hours * 60 + minutes) * 60_000 : NaN;
}

/** Passes each whole `[name]`. */
function passBrackets(cursor: Cursor) {
  for (let { rest } = cursor; cursor.take('[', 1); { rest } = cursor) {
    if (cursor.take(`abcdefghijklmnopqrstuvwxyz${DIGITS}_!/:=+-`) && cursor.take(']', 1)) continue;
    return void (cursor.rest = rest);
  }
}

/** Reads an ISO 8601 or HTTP date by its fields, with no use of `Date.parse`. Gives undefined for anything else. */
export function dateOracle(text: string) {
  const cursor = new Cursor(text);
  if (WEEKDAYS.includes(`${cursor.rest.slice(0, 3)},`)) return httpOracle(cursor.rest);
  const [whole, fraction = '0', more] = cursor.rest.split('.');
  const isNumber = more === undefined && [whole, fraction].every((part) => /^\d+$/.test(part!));
  if (isNumber && whole!.length === 10) return Number(cursor.rest) * (whole![0] === '0' ? 1 : 1000);
  const saysUtc = cursor.rest.endsWith('utc') || cursor.rest.endsWith('gmt');
  if (saysUtc) cursor.rest = cursor.rest.slice(0, -3);
  while (saysUtc && cursor.rest.endsWith(' ')) cursor.rest = cursor.rest.slice(0, -1);
  const year = cursor.number(4);
  const [month, day] = [2, 2].map((digits) => (cursor.take('-', 1) ? cursor.number(digits) : NaN)) as [number, number];
  const hasTime = cursor.take('t', 1) || cursor.take(' ');
  const time = hasTime ? readTime(cursor) : 0;
  const offset = hasTime ? readZone(cursor) : undefined;
  if (offset !== undefined) passBrackets(cursor);
  const zone = !saysUtc ? offset : (offset ?? 0) === 0 ? 0 : NaN;
  if (cursor.rest !== '' || !(day >= 1 && day <= daysIn(year, month))) return undefined;

  // The constructor reads a year below 100 as 19xx. Zones had no rules that early, and 400 years are 146,097 days.
  const cycles = year < 100 ? 1 : 0;
  const fields = [year + cycles * 400, month - 1, day, 0, 0, 0, time] as const;
  const moment = zone === undefined ? new Date(...fields).getTime() : Date.UTC(...fields) - zone;
  return Number.isNaN(moment) ? undefined : moment - cycles * 146_097 * 86_400_000;
}
