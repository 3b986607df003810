import { checkLength } from './duration.js';
import { refuse } from './errors.js';

/** A moment: a `Date`, epoch milliseconds, or ISO 8601 text. Text without a zone is local time. */
export type DateInput = Date | number | string;

const ISO =
  /^(\d{4}-\d\d-(\d\d))(?:(?:T| +)(\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)? *(?:(Z)|([+-]\d\d)(?::?(\d\d))?)?)?$/i;

/** Rewrites the text in the one format that every engine's `Date.parse` reads alike. */
function parseText(text: string): number {
  const parts = ISO.exec(text.trim());
  if (!parts) return NaN;
  const [, date, day, time = '00:00', seconds = '00', fraction = '', utc, zoneHours, zoneMinutes = '00'] = parts;
  // Some engines roll February 30 over into March.
  if (new Date(`${date}T00:00Z`).getUTCDate() !== Number(day)) return NaN;
  const zone = utc ? 'Z' : zoneHours ? `${zoneHours}:${zoneMinutes}` : '';
  return Date.parse(`${date}T${time}:${seconds}.${`${fraction}000`.slice(0, 3)}${zone}`);
}

/** Gives epoch milliseconds. */
export function readDate(caller: string, argument: string, value: unknown): number {
  // Not `instanceof Date`: fake timers and iframes each have a Date of their own.
  const isDate = typeof (value as Partial<Date> | null)?.getTime === 'function';
  const time =
    typeof value === 'string'
      ? parseText(checkLength(caller, argument, value))
      : isDate
        ? (value as Date).getTime()
        : value;
  if (Number.isFinite(time)) return time as number;
  return refuse(caller, argument, "a valid Date, epoch ms or ISO 8601 text like '2027-03-04T18:30Z'", value);
}
