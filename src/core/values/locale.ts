import { DEV } from './development.js';
import { refuse } from './errors.js';

/** A language tag such as `'de'` or `'pt-BR'`, or several in order of preference. */
export type Locale = string | readonly string[];

/**
 * Gives a function that checks a locale and gives what `make` made for it. That is kept, since an `Intl` formatter takes
 * far longer to make than to use. No locale means the host's.
 */
export function perLocale<Made>(
  make: (tags: string[]) => Made,
): (caller: string, locale: Locale | null | undefined) => Made {
  const made = new Map<string, Made>();
  return (caller, locale) => {
    // Systems write 'en_US.UTF-8' and 'zh_CN_#Hans', a request's header 'de,en;q=0.9', and 'C' or '*' for no language.
    const tags = [locale]
      .flat()
      .flatMap((tags) => `${tags ?? ''}`.split(','))
      .map((tag) =>
        tag
          .trim()
          .replace(/([.@;]|_#).*/, '')
          .replaceAll('_', '-'),
      )
      .filter((tag) => !/^(c|posix|\*)?$/i.test(tag));
    const key = JSON.stringify(tags);
    if (!made.has(key)) made.set(key, make(readTags(caller, tags, locale)));
    return made.get(key)!;
  };
}

function readTags(caller: string, tags: string[], locale: unknown): string[] {
  try {
    return Intl.getCanonicalLocales(tags);
  } catch {
    return refuse(caller, 'locale', DEV && "a language tag like 'de' or 'pt-BR'", locale, typeof locale === 'string');
  }
}
