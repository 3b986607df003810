import { readFile } from 'node:fs/promises';
import postcss from 'postcss';
import type { Plugin } from 'vite';

/** Matches every element, and weighs as much as three element selectors: more than a reset, and less than any class. */
const WEIGHT = ':not(html html html)';

const HEADING = `/*
 * styles.css without its cascade layer, for pages whose reset is in no layer. Every selector weighs more than an
 * element's name and less than a class, so it beats the reset and your classes beat it, in any order of imports.
 */`;

/** The stylesheet out of its layer. All selectors get one weight, so of two rules in the source, the later wins. */
export function unlayer(css: string): string {
  const sheet = postcss.root();
  postcss.parse(css).walkAtRules('layer', (layer) => void sheet.append(layer.nodes));
  sheet.walkComments((comment) => void comment.remove());
  sheet.walkRules((rule) => {
    if (rule.parent?.type === 'atrule' && rule.parent.name === 'keyframes') return;
    rule.selectors = rule.selectors.map((selector) => {
      const [subject, pseudoElement] = selector.split('::');
      return `:where(${subject})${WEIGHT}${pseudoElement ? `::${pseudoElement}` : ''}`;
    });
  });
  return `${HEADING}\n${sheet.toString().replace(/^ {2}/gm, '').trim()}\n`;
}

/** Adds `unlayered.css` to the build. */
export function unlayeredCss(source: URL): Plugin {
  return {
    name: 'unlayered-css',
    async generateBundle({ format }) {
      if (format !== 'es') return;
      this.emitFile({ type: 'asset', fileName: 'unlayered.css', source: unlayer(await readFile(source, 'utf8')) });
    },
  };
}
