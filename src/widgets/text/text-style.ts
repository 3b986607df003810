import type { Duration, Locale } from '../../core/index.js';
import { readFinitePeriod } from '../../core/inner.js';
import type { Check } from '../../react/lifecycle/use-checked.js';
import { languageFor } from './language.js';
import { checkFormat, type TextStyle, type TimeFormat, type UnitWords } from './time-text.js';

/** Props of the widgets that write a time. */
export interface TimeTextProps {
  /** The language of its digits and units, as `Intl` takes it. Default: plain digits, and the browser's for the formats in words. */
  locale?: Locale;
  /** The time is rounded to this before it is written, so a `format` function is called once for each, not in each frame. */
  resolution?: Duration;
}

/** Checks how a widget is to write its time. If a prop is bad, that is reported, and all three are left out. */
export function readTextStyle(
  check: Check,
  caller: string,
  defaultFormat: TimeFormat,
  { format, locale, resolution }: TimeTextProps & { format: TimeFormat | undefined },
  words: UnitWords | undefined,
): TextStyle {
  const style = check(() => ({
    format: checkFormat(caller, format ?? defaultFormat),
    language: locale == null ? undefined : languageFor(caller, locale),
    resolution: resolution == null ? undefined : readFinitePeriod(caller, 'resolution', resolution),
  }));
  return { format: defaultFormat, ...style, words };
}
