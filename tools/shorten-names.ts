import { transform } from 'esbuild';
import type { Plugin } from 'vite';
import { findPrivateNames } from './private-names.ts';

const LETTERS = [...'etnrisoaluchdpfmgyvbwkxjqz'];

/**
 * Gives private properties short names in the build, which no app's minifier can do safely. Source maps keep the long
 * ones, and `npm run test:built` runs the behaviour tests on the result.
 */
export function shortenNames(): Plugin {
  let root: string;
  let mangleCache: Record<string, string>;
  return {
    name: 'shorten-names',
    configResolved: (config) => void (root = config.root),
    renderStart() {
      const { privateNames, otherNames } = findPrivateNames(root);
      const pairs = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
      const shortNames = [...LETTERS, ...pairs].filter((name) => !otherNames.has(name) && !privateNames.includes(name));
      mangleCache = Object.fromEntries(privateNames.map((name, index) => [name, shortNames[index]!]));
    },
    async renderChunk(source) {
      const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join('|')})$`);
      const { code, map } = await transform(source, { mangleProps, mangleCache, sourcemap: true, charset: 'utf8' });
      return { code, map };
    },
  };
}
