import fc from 'fast-check';
import { Cursor, DIGITS } from './cursor.ts';

const UNITS: [ms: number, names: string[]][] = [
  [24 * 60 * 60 * 1000, ['d', 'day', 'days']],
  [60 * 60 * 1000, ['h', 'hr', 'hrs', 'hour', 'hours']],
  [60 * 1000, ['m', 'min', 'mins', 'minute', 'minutes']],
  [1000, ['s', 'sec', 'secs', 'second', 'seconds']],
  [1, ['ms', 'msec', 'msecs', 'millisecond', 'milliseconds']],
];

const space = fc.constantFrom('', '', ' ', '  ');
const amount = fc.oneof(
  fc.nat(999),
  fc.nat(99_999).map((n) => n / 100),
  fc.constantFrom('.5', '5.', '007', '1e3', '2E-2', '1e400'),
);
const part = (names: string[]) =>
  fc.tuple(amount, space, fc.mixedCase(fc.constantFrom(...names)), space).map((pieces) => pieces.join(''));
const parts = fc
  .tuple(...UNITS.map(([, names]) => fc.oneof(fc.constant(''), fc.constant(''), part(names))))
  .map((all) => all.join(''));

export const durationTexts = fc
  .tuple(
    space,
    fc.constantFrom('', '', '', '-', '+'),
    fc.oneof({ arbitrary: parts, weight: 8 }, amount, fc.constant('Infinity')),
  )
  .map((pieces) => pieces.join(''));

function readAmount(cursor: Cursor) {
  let text = cursor.take(DIGITS) + cursor.take('.', 1) + cursor.take(DIGITS);
  if (cursor.take('e', 1)) text += `e${cursor.take('+-', 1)}${cursor.take(DIGITS)}`;
  return text === '' ? NaN : Number(text);
}

/** A bare number, or amounts with units from large to small. Gives undefined for anything else. */
export function durationOracle(text: string) {
  const cursor = new Cursor(text);
  const sign = cursor.take('+-', 1) === '-' ? -1 : 1;
  if (cursor.rest === 'infinity') return sign * Infinity;

  let total = 0;
  let allowed = UNITS;
  do {
    const amount = readAmount(cursor);
    cursor.skipSpace();
    const name = cursor.rest === '' && allowed === UNITS ? 'ms' : cursor.take('abcdefghijklmnopqrstuvwxyz');
    cursor.skipSpace();
    const index = allowed.findIndex(([, names]) => names.includes(name));
    if (index < 0) return undefined;
    total += amount * allowed[index]![0];
    allowed = allowed.slice(index + 1);
  } while (cursor.rest !== '');
  return Number.isFinite(total) ? sign * total : undefined;
}
