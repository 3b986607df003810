export const NO_CALENDAR_UNITS = 'in weeks or smaller units, since months and years vary in length';

/** What a value that is no duration should have been, with the cause where it is a common slip. */
export function explainDuration(value: unknown): string {
  if (typeof value === 'string') {
    if (/\d\s*(mo|y)|^\W*p[^t]*[1-9]0*m/i.test(value)) return NO_CALENDAR_UNITS;
    if (/^\W*\d+:\d+\s*$/.test(value)) return "like '1m 30s' or '01:30:00', since two fields may be hours or minutes";
  }
  const { getTime, epochMilliseconds, weeks, days, hours, minutes, seconds, milliseconds } = Object(value);
  if (getTime ?? epochMilliseconds) return 'a duration, or for a delay that ends at a date, `{ until: date }`';
  if ((weeks ?? days ?? hours ?? minutes ?? seconds ?? milliseconds) !== undefined) {
    return 'a number or text: put an object through `parseDuration`';
  }
  return "a duration like 500, '2s' or '1m 30s'";
}

/** The same, for a value that is no date. */
export function explainDate(value: unknown): string {
  const expected = "a valid Date, epoch ms, Temporal instant, HTTP date or ISO 8601 text like '2027-03-04T18:30Z'";
  if (typeof value !== 'string') return expected;
  if (value.includes('[')) return `${expected}, with an offset before any [zone]`;
  if (/^\s*\d\d?[/.-]\d\d?[/.-]\d/.test(value)) return `${expected}, since the day or the month may come first`;
  const namesNoOffset = /[a-z]{3}.*\d:\d\d/i.test(value) && !/UTC|GMT|[+-]\d{4}/i.test(value);
  return namesNoOffset
    ? `${expected}, or have an offset, since a zone's short name, or none, may mean several times`
    : expected;
}
