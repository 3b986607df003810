import { DEV } from '../../values/development.js';
import { refuse } from '../../values/errors.js';

/** What a tween can move: a number, or a flat record of numbers. */
export type TweenValue<Value> = number | { [Key in keyof Value]: number };

/** A literal such as `0` stands for any number. */
export type Widened<Value> = Value extends number ? number : Value;

export type AnyValue = number | Record<string, number>;

/** Checks a value, and gives a copy. It must have the form of `like`, if that is given. */
export function readValue(caller: string, argument: string, value: unknown, like?: AnyValue): AnyValue {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (like === undefined ? !isRecord : typeof like === 'number') {
    const expected = like === undefined ? 'a finite number, or a flat record of them' : 'a finite number';
    return Number.isFinite(value) ? (value as number) : refuse(caller, argument, DEV && expected, value);
  }
  const keys = Object.keys(like ?? value!);
  if (!isRecord || Object.keys(value).length !== keys.length) {
    refuse(caller, argument, DEV && `a record of ${keys.join(', ')}`, value, false);
  }
  const record = value as Record<string, unknown>;
  return Object.fromEntries(
    keys.map((key) => [key, readValue(caller, `${argument}.${key}`, record[key], 0) as number]),
  );
}

export function sameValue(a: AnyValue, b: AnyValue): boolean {
  return typeof a === 'number' || typeof b === 'number' ? a === b : Object.keys(a).every((key) => a[key] === b[key]);
}

/** The value that is `share` of the way. A record is a new object each time, so it can go into React state. */
export function between(from: AnyValue, to: AnyValue, share: number): AnyValue {
  if (typeof from === 'number') return from + ((to as number) - from) * share;
  const value = { ...from };
  for (const key in value) value[key]! += ((to as Record<string, number>)[key]! - from[key]!) * share;
  return value;
}
