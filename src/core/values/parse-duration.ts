import { DEV } from './development.js';
import { type Duration, readDuration } from './duration.js';
import { refuse } from './errors.js';
import { NO_CALENDAR_UNITS } from './explanations.js';

const CALLER = 'parseDuration';

const FIELD_MS = {
  years: NaN,
  months: NaN,
  weeks: 604_800_000,
  days: 86_400_000,
  hours: 3_600_000,
  minutes: 60_000,
  seconds: 1000,
  milliseconds: 1,
  microseconds: 1e-3,
  nanoseconds: 1e-6,
};

type Field = keyof typeof FIELD_MS;
type DurationFields = Partial<Record<Field, number>>;

function addUp(fields: DurationFields): number {
  const known = Object.keys(FIELD_MS) as Field[];
  const given = known.filter((name) => fields[name] != null);
  if (given.length === 0 || Object.keys(fields).some((name) => !Object.hasOwn(FIELD_MS, name))) {
    refuse(CALLER, 'text', DEV && `text, or an object with only the fields ${known.slice(2).join(', ')}`, fields);
  }
  let total = 0;
  for (const name of given) {
    const amount = fields[name]!;
    if (!Number.isFinite(amount)) refuse(CALLER, name, DEV && 'a finite number', amount);
    if (amount !== 0) total += amount * FIELD_MS[name];
  }
  return Number.isNaN(total)
    ? refuse(CALLER, 'text', DEV && NO_CALENDAR_UNITS, fields, true)
    : Number(total.toPrecision(15));
}

/**
 * Gives the milliseconds of text from a form or a service, of an object such as `{ minutes: 15 }`, or of a
 * `Temporal.Duration`. For anything else it throws an error that shows the value.
 *
 * @example
 * parseDuration('1 minute and 30 seconds'); // 90000
 */
export function parseDuration(
  text:
    | string
    | number
    | Partial<
        Record<
          'years' | 'months' | 'weeks' | 'days' | 'hours' | 'minutes' | `${'' | 'milli' | 'micro' | 'nano'}seconds`,
          number
        >
      >,
): number {
  return typeof text === 'object' && text ? addUp(text) : readDuration(CALLER, 'text', text);
}

/**
 * Whether a value can be given as a duration. It never throws.
 *
 * @example
 * useTimeout(close, isDuration(typed) ? typed : null);
 */
export function isDuration(value: unknown): value is Duration {
  try {
    readDuration('isDuration', 'value', value);
    return true;
  } catch {
    return false;
  }
}
