import { type DateInput, readDate, type WallReader } from '../../values/date.js';
import { DEV } from '../../values/development.js';
import { type Duration, readFinitePeriod } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';

/**
 * The dates of a schedule: each `every` from the date `from` (default: the epoch), or those that a function gives. That is
 * given a date, and gives the first one after it, or null for none.
 */
export type When = { every: Duration; from?: DateInput } | ((after: Date) => DateInput | null);

/** Gives the first date after a time, and the length of the wait that ends there. */
export type Calendar = (after: number) => [date: number, length?: number] | undefined;

export function readWhen(caller: string, when: When, wall: WallReader): Calendar {
  if (typeof when === 'function') {
    return (after) => {
      const next = when(new Date(after));
      if (next == null) return undefined;
      const date = readDate(caller, 'the result of when', next, wall);
      return date > after ? [date] : refuse(caller, 'the result of when', DEV && 'later than its argument', next, true);
    };
  }
  if (when?.every == null) refuse(caller, 'when', DEV && "like { every: '1h' }, or a function", when, false);
  const every = readFinitePeriod(caller, 'when.every', when.every);
  const from = readDate(caller, 'when.from', when.from ?? 0, wall);
  return (after) => (after < from ? [from] : [from + (Math.floor((after - from) / every) + 1) * every, every]);
}

/** This many missed dates are gone through one by one, before a search begins. */
const FEW_DATES = 100;

/** The last date that is no later than `now`, given one such date. */
export function latestDate(calendar: Calendar, date: number, now: number): number {
  const dueAfter = (after: number): number | undefined => {
    const [next = Infinity] = calendar(after) ?? [];
    return next <= now ? next : undefined;
  };
  for (let passed = 0, next; (next = dueAfter(date)) !== undefined; passed++) {
    date = next;
    // It looks back from the present, twice as far each time, so a year of seconds takes few questions.
    for (let back = 1; passed === FEW_DATES && now - back > date; back *= 2) date = dueAfter(now - back) ?? date;
  }
  return date;
}
