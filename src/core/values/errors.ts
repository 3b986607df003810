const SHOWN_LENGTH = 60;

function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null || value instanceof Date) return String(value);
  try {
    return JSON.stringify(value).slice(0, SHOWN_LENGTH);
  } catch {
    return 'an object';
  }
}

/**
 * Throws the one form of error that bad input gets: the function, the argument, what it must be, and the
 * value. A number that is out of bounds is a `RangeError`, and all else a `TypeError`.
 */
export function refuse(
  caller: string,
  argument: string,
  expected: string,
  value: unknown,
  outOfRange = typeof value === 'number',
): never {
  throw new (outOfRange ? RangeError : TypeError)(`${caller}: ${argument} must be ${expected}, got ${show(value)}`);
}
