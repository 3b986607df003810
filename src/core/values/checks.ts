import { refuse } from './errors.js';

/** Checks that a value has one of the `typeof` types. */
export function checkType<Value>(
  caller: string,
  argument: string,
  type: 'function' | 'string' | 'boolean' | 'object',
  value: Value,
): Value {
  if (typeof value !== type || value === null) {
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
    refuse(caller, argument, `'${choices.join("' or '")}'`, value, typeof value === 'string');
  }
  return value ?? undefined;
}

/** Checks a whole number of at least `least`. `Infinity` passes. */
export function checkCount(caller: string, argument: string, value: unknown, least = 1): number {
  if (typeof value === 'number' && value >= least && Math.floor(value) === value) return value;
  return refuse(caller, argument, `an integer of ${least} or more, or Infinity`, value);
}

export function checkPositiveInteger(caller: string, argument: string, value: number): number {
  return Number.isSafeInteger(value) && value > 0 ? value : refuse(caller, argument, 'a positive integer', value);
}

export function checkTimeScale(caller: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  return refuse(caller, 'timeScale', 'a finite number of 0 or more', value);
}

export function checkSignal(caller: string, signal: AbortSignal | undefined): AbortSignal | undefined {
  // Not `instanceof`: a signal may come from another realm, such as an iframe or jsdom.
  if (signal != null && typeof signal.aborted !== 'boolean') {
    refuse(caller, 'signal', 'an AbortSignal', signal, false);
  }
  return signal ?? undefined;
}

/** Checks an object of options, and gives one in which each `null` is left out, so that defaults apply to it. */
export function readOptions<Options extends object>(
  caller: string,
  options: Options | null | undefined,
  argument = 'options',
): Partial<Options> {
  let read: Partial<Options> = checkOptional(caller, argument, 'object', options) ?? {};
  for (const name in read) if (read[name] === null) read = { ...read, [name]: undefined };
  return read;
}
