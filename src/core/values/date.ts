import { DEV } from './development.js';
import { checkTextLength } from './duration.js';
import { errorFor, refuse } from './errors.js';
import { explainDate } from './explanations.js';

/**
 * A moment: a `Date`, epoch milliseconds, ISO 8601 text, an HTTP date, a `Temporal.Instant` or a `Temporal.ZonedDateTime`.
 * ISO text without a zone is local time.
 */
export type DateInput = Date | number | string | { readonly epochMilliseconds: number };

// A zone's name in brackets is ignored, since the offset before it settles the time.
const ISO =
  /^(\d{4}-\d\d-(\d\d))(?:(?:T| +)(\d\d?:\d\d)(?::(\d\d)(?:[.,](\d+))?)? *(?:(?:(Z)|([+-]\d\d)(?::?(\d\d))?)(?:\[[\w!/:=+-]+\])*)?)?(?: *(UTC|GMT))?$/i;

/** Rewrites the text in the one format that every engine's `Date.parse` reads alike. */
function parseIso(text: string): number {
  const parts = ISO.exec(text);
  if (!parts) return NaN;
  const [, date, day, time = '0:00', seconds = '00', fraction = '', utc, zoneHours, zoneMinutes = '00', word] = parts;
  // Some engines roll February 30 over into March.
  if (new Date(`${date}T00:00Z`).getUTCDate() !== Number(day)) return NaN;
  const zone = utc ? 'Z' : zoneHours ? `${zoneHours}:${zoneMinutes}` : '';
  // Go writes '+0000 UTC'. After any other offset, the word contradicts it.
  if (word && /[1-9]/.test(zone)) return NaN;
  return Date.parse(`${date}T${time.padStart(5, '0')}:${seconds}.${`${fraction}000`.slice(0, 3)}${word ? 'Z' : zone}`);
}

function parseText(text: string): number {
  // An HTTP date is what `toUTCString` writes. `Date.parse` guesses at all other text, each engine in its own way.
  const time = /^\w{3}, .{24}$/.test(text) ? Date.parse(text) : NaN;
  const isHttp = time >= 0 && new Date(time).toUTCString().toUpperCase() === text.toUpperCase().replace(/UTC$/, 'GMT');
  return isHttp ? time : parseIso(text);
}

/** Gives epoch milliseconds. */
export function readDate(caller: string, argument: string, value: unknown): number {
  // Not `instanceof Date`: fake timers and iframes each have a Date of their own.
  const { getTime, epochMilliseconds = value } = Object(value);
  const time =
    typeof value === 'string'
      ? parseText(checkTextLength(caller, argument, value).trim())
      : typeof getTime === 'function'
        ? getTime.call(value)
        : epochMilliseconds;
  return Number.isFinite(time) ? time : refuse(caller, argument, DEV && explainDate(value), value);
}

/** Gives an error to report, or nothing, once the wall time is known. */
export type Doubt = (wallTime: number) => Error | false;

/**
 * For a date that looks like epoch seconds, which is read as milliseconds all the same. It is no slip where the wall time
 * is itself small, as it may be in a test.
 */
export function doubtOf(caller: string, argument: string, value: unknown): Doubt | undefined {
  if (typeof value !== 'number' || value < 1e9 || value > 1e10) return undefined;
  return (wallTime) =>
    wallTime > 1e12 && errorFor(caller, argument, DEV && 'epoch ms, not seconds: multiply by 1000', value);
}
