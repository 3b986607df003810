import { DEV } from './development.js';
import { checkTextLength } from './duration.js';
import { refuse } from './errors.js';
import { explainDate } from './explanations.js';

/**
 * A moment: a `Date`, epoch milliseconds or seconds, ISO 8601 text, other text that names its zone, a `Temporal.Instant` or a
 * `Temporal.ZonedDateTime`. ISO text without a zone is local time.
 */
export type DateInput = Date | number | string | { readonly epochMilliseconds: number };

export interface WallReader {
  read(): number;
  readonly isKnown: boolean;
}

// A zone's name in brackets is ignored, since the offset before it settles the time.
const ISO =
  /^(\d{4}-\d\d-(\d\d))(?:(?:T| +)(\d\d?:\d\d)(?::(\d\d)(?:[.,](\d+))?)? *(?:(?:(Z)|([+-]\d\d)(?::?(\d\d))?)(?:\[[\w!/:=+-]+\])*)?)?(?: *(UTC|GMT))?$/i;
const BASIC = /^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d)/i;
/** Go follows an offset with the zone's short name, and a time that it has just read with its steady clock. */
const ZONE_NAME = /( [+-]\d{4}) (?!UTC|GMT)(?:[a-z]{3,5}|[+-]\d{2,4})$/i;
const STEADY_CLOCK = / m=[+-][\d.]+$/;
/** With a month's name: as e-mail and HTTP write it, as JavaScript does, or with the year last. */
const NAMED =
  /^(?:([a-z]{3}),? )?(\d\d? [a-z]{3}|[a-z]{3} +\d\d?)( \d{4})? (\d\d:\d\d(?::\d\d)?) (?:(?:UTC|GMT)?([+-]\d\d:?\d\d)|UTC|GMT)( \d{4})?(?: \(.*\))?$/i;
const EPOCH = /^(\d{10}|\d{13})(\.\d+)?$/;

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
  const [isNamed, weekday = '...', dayAndMonth, year = '', time, zone = 'Z', lastYear = ''] = NAMED.exec(text) ?? [];
  if (!isNamed)
    return parseIso(text.replace(BASIC, '$1-$2-$3:$4:$5').replace(STEADY_CLOCK, '').replace(ZONE_NAME, '$1'));
  const [day, month] = dayAndMonth!.split(/ +/).sort();
  const date = `${day!.padStart(2, '0')} ${month}${year}${lastYear}`;
  const midnight = new Date(`${date} GMT`);
  // Engines guess at what is wrong, each in its own way, so the date must come back as it was written.
  const isRight = new RegExp(`^${weekday}, ${date} 00:`, 'i').test(midnight.toUTCString());
  return isRight ? parseIso(midnight.toISOString().slice(0, 11) + time + zone) : NaN;
}

/**
 * Gives epoch milliseconds.
 *
 * @param wall A number from 10⁹ to 10¹⁰ is epoch seconds, unless this time is itself small, as it may be in a test.
 */
export function readDate(caller: string, argument: string, value: unknown, wall?: WallReader): number {
  const text = typeof value === 'string' && checkTextLength(caller, argument, value).trim();
  const given = text && EPOCH.test(text) ? Number(text) : value;
  if (typeof given === 'number' && given >= 1e9 && given <= 1e10 && wall && (wall.read() > 1e12 || !wall.isKnown))
    return given * 1000;
  // Not `instanceof Date`: fake timers and iframes each have a Date of their own.
  const { getTime, epochMilliseconds = given } = Object(given);
  const time =
    text && given === value ? parseText(text) : typeof getTime === 'function' ? getTime.call(given) : epochMilliseconds;
  return Number.isFinite(time) ? time : refuse(caller, argument, DEV && explainDate(value), value);
}
