import { perLocale } from '../../core/inner.js';

export type Unit = 'day' | 'hour' | 'minute' | 'second';
export type Width = 'long' | 'short' | 'narrow';

/** The digits and words of one locale, all from `Intl`. */
export class Language {
  private readonly formats: Record<string, Intl.NumberFormat> = {};
  private readonly lists: Partial<Record<Width, Intl.ListFormat>> = {};

  constructor(private readonly tags: string[]) {}

  /** A whole number, with zeros in front up to `leastDigits`. */
  digits(value: number, leastDigits = 1): string {
    return this.format(`${leastDigits}`, value, { minimumIntegerDigits: leastDigits, useGrouping: false });
  }

  tenths(value: number): string {
    return this.format('tenths', value, { minimumFractionDigits: 1 });
  }

  /** Such as "3 days". */
  amount(count: number, unit: Unit, width: Width): string {
    return this.format(unit + width, count, { style: 'unit', unit, unitDisplay: width });
  }

  list(amounts: string[], width: Width): string {
    return (this.lists[width] ??= new Intl.ListFormat(this.tags, { type: 'unit', style: width })).format(amounts);
  }

  /** Such as "in 10 seconds", or for 0 "now". */
  fromNow(count: number, unit: Unit): string {
    return new Intl.RelativeTimeFormat(this.tags, { numeric: 'auto' }).format(count, unit);
  }

  private format(name: string, value: number, options: Intl.NumberFormatOptions): string {
    return (this.formats[name] ??= new Intl.NumberFormat(this.tags, options)).format(value);
  }
}

export const languageFor = /* @__PURE__ */ perLocale((tags) => new Language(tags));

/** In plain digits if there is no language. */
export function digits(language: Language | undefined, value: number, leastDigits = 1): string {
  return language?.digits(value, leastDigits) ?? String(value).padStart(leastDigits, '0');
}
