import fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { Cursor, DIGITS } from './cursor.ts';

const UNITS: [ms: number, names: string[]][] = [
  [7 * 24 * 60 * 60 * 1000, ['w', 'wk', 'wks', 'week', 'weeks']],
  [24 * 60 * 60 * 1000, ['d', 'day', 'days']],
  [60 * 60 * 1000, ['h', 'hr', 'hrs', 'hour', 'hours']],
  [60 * 1000, ['m', 'min', 'mins', 'minute', 'minutes']],
  [1000, ['s', 'sec', 'secs', 'second', 'seconds']],
  [1, ['ms', 'msec', 'msecs', 'millisecond', 'milliseconds']],
  [1e-3, ['us', 'µs', 'μs']],
  [1e-6, ['ns']],
];

const space = fc.constantFrom('', '', ' ', '  ');
const amount = fc.oneof(
  fc.nat(999),
  fc.nat(99_999).map((n) => n / 100),
  fc.constantFrom('.5', '5.', '007', '1e3', '2E-2', '1e400'),
);
const part = (names: string[]) =>
  fc
    .tuple(amount, space, fc.mixedCase(fc.constantFrom(...names)), fc.constantFrom('', '', '', '.'), space)
    .map((pieces) => pieces.join(''));
const parts = fc
  .tuple(...UNITS.map(([, names]) => fc.oneof(fc.constant(''), fc.constant(''), part(names))))
  .chain((all) => fc.constantFrom('', '', ', ', ' and ', ', and ').map((joint) => all.filter(Boolean).join(joint)));

const isoParts = (letters: string, amounts: fc.Arbitrary<number | string>) =>
  fc
    .tuple(
      ...[...letters].map((letter) =>
        fc.option(
          amounts.map((amount) => amount + letter),
          { nil: '', freq: 2 },
        ),
      ),
    )
    .map((all) => all.join(''));
const isoAmount = fc.oneof({ arbitrary: fc.nat(99), weight: 4 }, fc.constantFrom('0.5', '1,25', '2.123456789'));
const iso = fc
  .tuple(isoParts('YM', fc.constantFrom(0, 0, 0, 0, 1, 10)), isoParts('WD', isoAmount), isoParts('HMS', isoAmount))
  .map(([calendar, days, time]) => `P${calendar}${days}${time && 'T'}${time}`);
const field = fc.nat(64).map((n) => String(n).padStart(2, '0'));
const clock = fc
  .tuple(fc.nat(120), field, field, fc.constantFrom('', '', '.5', '.125'))
  .map(([hours, minutes, seconds, fraction]) => `${hours}:${minutes}:${seconds}${fraction}`);

export const durationTexts = fc
  .tuple(
    space,
    fc.constantFrom('', '', '', '-', '+'),
    fc.oneof(
      { arbitrary: parts, weight: 8 },
      { arbitrary: iso, weight: 5 },
      { arbitrary: clock, weight: 2 },
      fc.tuple(fc.nat(40), fc.constantFrom(' ', '.', ' day, ', ' days +', ' days -'), clock).map((all) => all.join('')),
      amount,
      fc.constant('Infinity'),
    ),
  )
  .map((pieces) => pieces.join(''));

function readAmount(cursor: Cursor) {
  let text = cursor.take(DIGITS) + cursor.take('.', 1) + cursor.take(DIGITS);
  if (cursor.take('e', 1)) text += `e${cursor.take('+-', 1)}${cursor.take(DIGITS)}`;
  return text === '' ? NaN : Number(text);
}

/** Temporal is the judge. Its weeks and days count as 7 × 24 and 24 hours. */
function isoOracle(text: string) {
  try {
    const duration = Temporal.Duration.from(text);
    const { years, months, weeks, days } = duration;
    const time = duration.with({ years: 0, months: 0, weeks: 0, days: 0 }).total('milliseconds');
    return years || months ? undefined : (weeks * 7 + days) * 86_400_000 + time;
  } catch {
    return undefined;
  }
}

/** Hours, minutes and seconds, with colons. */
function clockOracle(cursor: Cursor) {
  const hours = Number(cursor.take(DIGITS) || NaN);
  const [minutes, seconds] = [2, 2].map((digits) => (cursor.take(':', 1) ? cursor.number(digits) : NaN)) as [
    number,
    number,
  ];
  const fraction = cursor.take('.', 1) ? Number(`.${cursor.take(DIGITS)}`) : 0;
  const total = ((hours * 60 + minutes) * 60 + seconds + fraction) * 1000;
  return cursor.rest === '' && minutes < 60 && seconds < 60 && total >= 0 ? total : undefined;
}

/** Days before a clock's reading. After a full stop their sign is that of the whole. */
function daysOracle(text: string, sign: number) {
  const cursor = new Cursor(text);
  const days = Number((text[0] === cursor.rest[0] && cursor.take(DIGITS)) || NaN) * 86_400_000;
  const joint = [' days, ', ' day, ', ' days ', ' day ', ' ', '.'].find((each) => cursor.rest.startsWith(each));
  if (!joint || Number.isNaN(days) || (joint === '.' && cursor.rest[3] !== ':')) return undefined;
  cursor.rest = cursor.rest.slice(joint.length);
  const timeSign = joint === '.' ? sign : cursor.take('+-', 1) === '-' ? -1 : 1;
  const time = clockOracle(cursor);
  return time === undefined ? undefined : sign * days + timeSign * time;
}

/** Passes a full stop after a unit, and a comma or "and" before another part. Gives false if no part follows those. */
function passJoint(cursor: Cursor) {
  if (cursor.rest[0] === '.' && !DIGITS.includes(cursor.rest[1] ?? 'x')) cursor.take('.', 1);
  cursor.skipSpace();
  const { length } = cursor.rest;
  if (cursor.take(',', 1)) cursor.skipSpace();
  if (cursor.rest.startsWith('and')) cursor.rest = cursor.rest.slice(3).trimStart();
  return length === 0 || cursor.rest !== '';
}

/** A bare number, ISO 8601, a clock's reading, or amounts with units from large to small. Gives undefined for anything else. */
export function durationOracle(text: string) {
  const cursor = new Cursor(text);
  const signText = cursor.take('+-', 1);
  const sign = signText === '-' ? -1 : 1;
  const withDays = daysOracle(cursor.rest, sign);
  if (withDays !== undefined) return withDays;
  const [start, ...negatives] = cursor.rest.split('-');
  const isEachNegative = negatives.every(
    (part) => part.replace(/t$/, '').split(/[a-z]/).length === 2 && /^[\d.,]/.test(part),
  );
  if (!signText && negatives.length > 0 && (start === 'p' || start === 'pt') && isEachNegative) {
    const total = isoOracle(start + negatives.join(''));
    return total === undefined ? undefined : -total;
  }
  if (cursor.rest === 'infinity') return sign * Infinity;
  if (cursor.rest[0] === 'p' || cursor.rest.includes(':')) {
    const total = cursor.rest[0] === 'p' ? isoOracle(cursor.rest) : clockOracle(cursor);
    return total === undefined ? undefined : sign * total;
  }

  let total = 0;
  let allowed = UNITS;
  do {
    const amount = readAmount(cursor);
    cursor.skipSpace();
    const name = cursor.rest === '' && allowed === UNITS ? 'ms' : cursor.take('abcdefghijklmnopqrstuvwxyzµμ');
    if (!passJoint(cursor)) return undefined;
    const index = allowed.findIndex(([, names]) => names.includes(name));
    if (index < 0) return undefined;
    total += amount * allowed[index]![0];
    allowed = allowed.slice(index + 1);
  } while (cursor.rest !== '');
  return Number.isFinite(total) ? sign * total : undefined;
}
