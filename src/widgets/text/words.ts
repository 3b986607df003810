import { checkOptional } from '../../core/inner.js';

const UNIT_WORDS = ['days', 'hours', 'minutes', 'decimalPoint'];

/**
 * Checks a widget's `words`, and gives those that it uses, less any that is `undefined` or `null`. Other keys are
 * ignored, so that one dictionary can serve every widget.
 *
 * @param phrase The key of the one word that is a function of a number.
 * @param texts The keys of its plain words, besides those of the compact format.
 */
export function readWords<Words extends object>(
  caller: string,
  words: Words | undefined,
  phrase: keyof Words & string,
  texts: readonly string[] = [],
): Words | undefined {
  if (!checkOptional(caller, 'words', 'object', words)) return undefined;
  const given = [phrase, ...UNIT_WORDS, ...texts].flatMap((key) => {
    const word = checkOptional(
      caller,
      `words.${key}`,
      key === phrase ? 'function' : 'string',
      words![key as keyof Words],
    );
    return word === undefined ? [] : [[key, typeof word === 'function' ? word.bind(words) : word]];
  });
  return Object.fromEntries(given) as Words;
}
