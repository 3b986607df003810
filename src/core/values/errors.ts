import { DEV } from './development.js';

const SHOWN_LENGTH = 60;

function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'string') {
    return JSON.stringify(value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value);
  }
  if (typeof value !== 'object' || !value || value instanceof Date) return String(value);
  try {
    // With its type, or a Temporal value would pass for text.
    const type = DEV && (value as Record<symbol, unknown>)[Symbol.toStringTag];
    return (type ? `a ${type} ` : '') + JSON.stringify(value).slice(0, SHOWN_LENGTH);
  } catch {
    return 'an object';
  }
}

/**
 * The one form of error that bad input gets: the function, the argument, what it must be, and the value. A number that
 * is out of bounds is a `RangeError`, and all else a `TypeError`.
 *
 * @param expected Write `DEV && '…'`, so that a production build leaves the explanation out.
 */
export function errorFor(
  caller: string,
  argument: string,
  expected: string | false,
  value: unknown,
  outOfRange = typeof value === 'number',
): Error {
  return new (outOfRange ? RangeError : TypeError)(
    `${caller}: ${argument} must be ${expected || 'valid'}, got ${show(value)}`,
  );
}

export function refuse(...problem: Parameters<typeof errorFor>): never {
  throw errorFor(...problem);
}

/** An error like the platform's own `AbortError` or `TimeoutError`. React Native has no `DOMException`. */
export function namedError(name: string, message: string): Error {
  return globalThis.DOMException ? new DOMException(message, name) : Object.assign(new Error(message), { name });
}

/** For a method that was passed on without its object, as in `onClick={timer.cancel}`. */
export function refuseLooseCall(method: string, owner: string, self: unknown): never {
  return refuse(method, 'this', `its ${owner}: write \`() => ${owner}.${method}()\``, self, false);
}

/** An error that was caught where it could not be reported, such as in a render. */
export class Problem {
  constructor(readonly error: unknown) {}
}

/** Gives what `read` gives, or else what it threw, as a `Problem`. */
export function attempt<Value>(read: () => Value): Value | Problem {
  try {
    return read();
  } catch (error) {
    return new Problem(error);
  }
}
