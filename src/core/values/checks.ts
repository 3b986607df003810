import { DEV } from './development.js';
import { refuse } from './errors.js';

/** In development, checks that a value has one of the `typeof` types. */
export function checkType<Value>(
  caller: string,
  argument: string,
  type: 'function' | 'string' | 'boolean' | 'object',
  value: Value,
): Value {
  if (DEV && (typeof value !== type || value === null)) {
    refuse(caller, argument, `${type === 'object' ? 'an' : 'a'} ${type}`, value, false);
  }
  return value;
}

/** Like `checkType`, for an argument that may be left out. `null` counts as left out. */
export function checkOptional<Value>(
  caller: string,
  argument: string,
  type: 'function' | 'string' | 'boolean' | 'object',
  value: Value | null | undefined,
): Value | undefined {
  return value == null ? undefined : checkType(caller, argument, type, value);
}

export function checkChoice<Choice extends string>(
  caller: string,
  argument: string,
  choices: readonly Choice[],
  value: Choice | null | undefined,
): Choice | undefined {
  if (value != null && !choices.includes(value)) {
    refuse(caller, argument, DEV && `'${choices.join("' or '")}'`, value, typeof value === 'string');
  }
  return value ?? undefined;
}

/** Checks a whole number of at least `least`. `Infinity` passes. */
export function checkCount(caller: string, argument: string, value: unknown, least = 1): number {
  if (typeof value === 'number' && value >= least && Math.floor(value) === value) return value;
  return refuse(caller, argument, DEV && `an integer of ${least} or more, or Infinity`, value);
}

export function checkPositiveInteger(caller: string, argument: string, value: number): number {
  return Number.isSafeInteger(value) && value > 0
    ? value
    : refuse(caller, argument, DEV && 'a positive integer', value);
}

export function checkTimeScale(caller: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  return refuse(caller, 'timeScale', DEV && 'a finite number of 0 or more', value);
}

/** The entries of a record. A `Map` or a `Set` would pass for an empty one, so it is refused. */
export function entriesOf<Value>(caller: string, argument: string, record: Record<string, Value>): [string, Value][] {
  if (typeof record !== 'object' || !record) refuse(caller, argument, DEV && 'an object', record, false);
  if (Symbol.iterator in record && !Array.isArray(record)) {
    refuse(caller, argument, DEV && 'a plain object: put a Map through `Object.fromEntries`', record, false);
  }
  return Object.entries(record);
}
