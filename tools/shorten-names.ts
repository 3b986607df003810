import { transform } from 'esbuild';
import type { Plugin } from 'vite';
import { findNames, type Names } from './private-names.ts';

/** The commonest in minified code first, since those compress best. */
const LETTERS = [...'teisrnoahlucdfpmgyvbwkxjqzTEISRNOAHLUCDFPMGYVBWKXJQZ'];

/** Gives each private name the first short one that no other member of the same objects has. */
function chooseShortNames({ privateNames, otherNames, mayMeet }: Names): Record<string, string> {
  const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const candidates = [...LETTERS, ...pairs].filter((name) => !otherNames.has(name));
  const chosen = new Map<string, string>();
  for (const name of privateNames) {
    const taken = new Set([...chosen].filter(([other]) => mayMeet(name, other)).map(([, short]) => short));
    chosen.set(
      name,
      candidates.find((short) => !taken.has(short))!,
    );
  }
  return Object.fromEntries(chosen);
}

/**
 * Gives private properties short names in the build, which no app's minifier can do safely. Source maps keep the long
 * ones, and `npm run test:built` runs the behaviour tests on the result.
 */
export function shortenNames(): Plugin {
  let mangleCache: Record<string, string>;
  let mangleProps: RegExp;
  return {
    name: 'shorten-names',
    apply: 'build',
    enforce: 'post',
    configResolved({ root }) {
      mangleCache = chooseShortNames(findNames(root));
      mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
    },
    // Not in `renderChunk`: by then CommonJS has made properties of imports and exports, which would be renamed too.
    transform: {
      filter: { id: /\.tsx?$/ },
      async handler(source) {
        const { code, map } = await transform(source, { mangleProps, mangleCache, sourcemap: true, charset: 'utf8' });
        return { code, map };
      },
    },
  };
}
