import type { DateInput, Locale } from '../../core/index.js';
import { checkOptions, DEV, perLocale } from '../../core/inner.js';
import type { NowOptions } from './use-now.js';
import { type ReadDate, useWallView, type WallView } from './wall-store.js';

/** Options of `useTimeAgo`. */
export interface TimeAgoOptions extends NowOptions {
  /** As `Intl` takes it. Default: the browser's. */
  locale?: Locale;
}

const CALLER = 'useTimeAgo';
/** In a long feed, texts change together this often. Their smallest unit is a minute. */
const BEAT_MS = 5000;
const MINUTE = 60_000;
const DAY = 86_400_000;
const UNITS: [unit: Intl.RelativeTimeFormatUnit, length: number][] = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['week', 7 * DAY],
  ['day', DAY],
  ['hour', 3_600_000],
  ['minute', MINUTE],
];

type Say = (count: number, unit: Intl.RelativeTimeFormatUnit) => string;

/** A feed says the same few things many times, so each is formatted once. */
const sayerFor = /* @__PURE__ */ perLocale((locale): Say => {
  const said: Record<string, string> = {};
  // Only for "now": 24 hours ago may be the day before yesterday.
  const inWords = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const inNumbers = new Intl.RelativeTimeFormat(locale);
  return (count, unit) => (said[count + unit] ??= (count ? inNumbers : inWords).format(count, unit));
});

function relativeTo(date: number, say: Say): WallView<string> {
  return (now) => {
    const since = Math.floor(now - date);
    const index = UNITS.findIndex(([, length]) => Math.abs(since) >= length);
    if (index < 0) return [say(0, 'second'), date + MINUTE, BEAT_MS];
    const [unit, length] = UNITS[index]!;
    const count = Math.trunc(since / length);
    const nextUnitAt = UNITS[index - 1]?.[1] ?? Infinity;
    const changesAt = since > 0 ? Math.min((count + 1) * length, nextUnitAt) : count * length + 1;
    return [say(-count, unit), date + changesAt, BEAT_MS];
  };
}

/**
 * Gives a date as "3 minutes ago" or "in 2 days", rounded toward 0, or within a minute as "now". It renders when the text
 * changes. For `null`, and on the server with no `renderedAt`, the text is empty.
 *
 * @example
 * <time dateTime={post.sentAt}>{useTimeAgo(post.sentAt, { locale: 'de' })}</time>
 */
export function useTimeAgo(date: DateInput | null | undefined, options?: TimeAgoOptions): string {
  const prepare = (readDate: ReadDate): [WallView<string>, number, Say] | undefined => {
    if (DEV) checkOptions(CALLER, options, { renderedAt: 'own', locale: 'own' });
    if (date == null) return undefined;
    const [time, say] = [readDate('date', date), sayerFor(CALLER, options?.locale)];
    return [relativeTo(time, say), time, say];
  };
  return useWallView(CALLER, prepare, options?.renderedAt, '');
}
