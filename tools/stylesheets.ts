import postcss, { type AtRule } from 'postcss';
import type { Plugin, Rolldown } from 'vite';

/** Matches every element, and weighs as much as three element selectors: more than a reset, and less than any class. */
const WEIGHT = ':not(html html html)';

const HEADING = `/*
 * styles.css without its cascade layer, for pages whose reset is in no layer. Every selector weighs more than an
 * element's name and less than a class, so it beats the reset and your classes beat it, in any order of imports.
 */`;

/** Each file that the stylesheet imports comes in a layer block of its own. One block is smaller. */
function joinLayerBlocks(css: string): string {
  const sheet = postcss.parse(css);
  const [first, ...others] = sheet.nodes.filter((node): node is AtRule => node.type === 'atrule');
  for (const block of others) first!.append(block.remove().nodes);
  return sheet.toString();
}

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
  return `${HEADING}\n${sheet.toString().trim()}\n`;
}

/** Finishes the build's `styles.css`, and adds `unlayered.css`. */
export function stylesheets(): Plugin {
  return {
    name: 'stylesheets',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const layered = bundle['styles.css'] as Rolldown.OutputAsset;
      layered.source = joinLayerBlocks(String(layered.source));
      this.emitFile({ type: 'asset', fileName: 'unlayered.css', source: unlayer(layered.source) });
    },
  };
}
