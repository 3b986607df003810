// The unit groups stand in the order of UNIT_MS. A comma or "and" may lead to another part.
const PART =
  /((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)\s*(?:(?:(ns)|([uµμ]s)|(ms|msecs?|milliseconds?)|(s|secs?|seconds?)|(m|mins?|minutes?)|(h|hrs?|hours?)|(d|days?)|(w|wks?|weeks?))(?![a-z])(?:\.(?!\d))?\s*(?:(?:,\s*)?(?:and\s*)?(?=[\d.]))?|$)/y;
const UNIT_MS = [1e-6, 1e-3, 1, 1000, 60_000, 3_600_000, 86_400_000, 604_800_000];

/** ISO 8601. Some services write years and months even when they are 0. Only the last part may have a fraction. */
const ISO = /^p(?=.)(?:0+y)?(?:0+m)?(\d+w)?(\d+d)?(?:t(?=\d)(?!.*[.,].*[hm].)((?:\d+(?:[.,]\d{1,9})?[hms])+))?$/;
/** .NET writes days before it, with a full stop. */
const CLOCK = /^(?:(\d+)\.(?=\d\d:))?(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$/;
/** Python, Django and Postgres write days and then a time, each with a sign of its own. */
const DAYS_AND_TIME = /^([+-]?\d+)(?: days?,?)? ([+-]?\d+:[\d:.]+)$/;
/** Java writes the sign of a negative duration on each part. */
const NEGATIVE_PARTS = /^p(t?-[\d.,]+[a-z])+$/;

/** Rewrites `'pt15m'` and `'00:15:00'` as amounts with units. */
function withUnits(text: string): string {
  const [isIso, weeks = '', days = '', time = ''] = ISO.exec(text) ?? [];
  return isIso ? weeks + days + time.replace(',', '.') || '0' : text.replace(CLOCK, '0$1d$2h$3m$4s');
}

/** Gives NaN for text that is no duration. Units must descend, as in `'1h 5m'`, so that a slip is noticed. */
export function parseDurationText(input: string): number {
  const signed = input.trim().toLowerCase();
  const [, days, time] = DAYS_AND_TIME.exec(signed) ?? [];
  if (time) return parseDurationText(`${days}d`) + parseDurationText(time);
  if (NEGATIVE_PARTS.test(signed)) return -parseDurationText(signed.replaceAll('-', ''));
  const sign = signed[0] === '-' ? -1 : 1;
  const text = withUnits(signed.replace(/^[+-]/, ''));
  if (text === 'infinity') return sign * Infinity;

  let total = 0;
  let lastUnit = Infinity;
  PART.lastIndex = 0;
  do {
    const part = PART.exec(text);
    if (!part) return NaN;
    const unit = UNIT_MS.find((_, group) => part[group + 2]);
    if (unit ? unit >= lastUnit : part[0] !== text) return NaN;
    lastUnit = unit ?? 1;
    total += Number(part[1]) * lastUnit;
  } while (PART.lastIndex < text.length);
  // Rounding to 15 digits makes '1.1s' 1100, not 1100.0000000000002.
  return total < Infinity ? sign * Number(total.toPrecision(15)) : NaN;
}
