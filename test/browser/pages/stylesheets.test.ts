import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import postcss from 'postcss';
import type { Page } from 'puppeteer-core';
import { renderToString } from 'react-dom/server';
import { compile } from 'tailwindcss';
import { preprocessCSS, resolveConfig } from 'vite';
import { describe, expect, test } from 'vitest';
import { unlayer } from '../../../tools/stylesheets.ts';
import { setUpChromium } from '../../support/tabs.ts';
import { setUpSite } from './site.ts';
import { createSampler } from './site/widgets.tsx';

const origins = setUpSite();
const openTab = setUpChromium();
const require = createRequire(import.meta.url);
const read = (path: string) => readFile(path, 'utf8');

const SOURCE = resolve('src/widgets/styles.css');
const viteConfig = await resolveConfig({ configFile: false }, 'build');
const { code: LAYERED } = await preprocessCSS(await read(SOURCE), SOURCE, viteConfig);
const UNLAYERED = unlayer(LAYERED);
/** The line that the manual gives for Tailwind 4. */
const LAYER_ORDER = /^@layer .*tickloom.*;$/m.exec(await read('docs/widgets.md'))![0];

const UTILITIES = ['rounded-none', 'px-0'];
const OWN_CLASSES = '.rounded-none { border-radius: 0 } .px-0 { padding-inline: 0 }';
const BOOTSTRAP = await read(require.resolve('bootstrap/dist/css/bootstrap.css'));
const tailwind3 = require('tailwindcss-3')({ content: [{ raw: UTILITIES.join(' ') }] });
const TAILWIND_3 = (await postcss([tailwind3]).process('@tailwind base; @tailwind utilities;', { from: undefined }))
  .css;
const tailwind4 = await compile(await read(join(dirname(require.resolve('tailwindcss/package.json')), 'index.css')));
const TAILWIND_4 = tailwind4.build(UTILITIES);

/** What a reset can take from a widget. Fonts and text colours are left to the page. */
const LOOK = /^(background-|padding-|border-.*-(radius|width)|display|position|stroke$|fill$)/;

async function openSampler(className = ''): Promise<Page> {
  const { page } = await openTab(`${origins[0]}?app=widgets&class=${className}`);
  await page.waitForSelector('.tickloom-inspector tbody tr');
  await page.waitForSelector('.tickloom-ring[data-_place]');
  // A copy stands still, so that only the sheets can make two readings differ.
  await page.$eval('main', (main) => main.replaceWith(main.cloneNode(true)));
  return page;
}

/** Gives the page these sheets and no other, and reads the computed styles of what `selector` matches. */
function stylesUnder(page: Page, sheets: string[], selector: string, properties: RegExp): Promise<object[]> {
  return page.evaluate(
    (sheets, selector, properties) => {
      document.head.replaceChildren(
        ...sheets.map((textContent) => Object.assign(document.createElement('style'), { textContent })),
      );
      for (const animation of document.getAnimations()) animation.cancel();
      const wanted = new RegExp(properties);
      return [...document.querySelectorAll(selector)].flatMap((element) =>
        [null, '::before', '::after'].flatMap((pseudo) => {
          const style = getComputedStyle(element, pseudo);
          if (pseudo && style.content === 'none') return [];
          const names = [...style].filter((name) => wanted.test(name));
          return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
        }),
      );
    },
    sheets,
    selector,
    properties.source,
  );
}

describe.each([
  ['Tailwind 3', [], TAILWIND_3, UNLAYERED],
  ['Bootstrap 5', [], BOOTSTRAP + OWN_CLASSES, UNLAYERED],
  ['a bare reset', [], `* { margin: 0; padding: 0 } ${OWN_CLASSES}`, UNLAYERED],
  ['Tailwind 4', [LAYER_ORDER], TAILWIND_4, LAYERED],
])('under %s', (_name, first, theirs, ours) => {
  const orders = [
    [...first, theirs, ours],
    [...first, ours, theirs],
  ];

  test('widgets keep their look, whichever sheet comes first', async () => {
    const page = await openSampler();
    const parts = 'main [class^=tickloom], main span[data-part], [data-part=arc], main button, main tbody th';
    const usual = await stylesUnder(page, [LAYERED], parts, LOOK);
    expect(await stylesUnder(page, [LAYERED, theirs], parts, LOOK)).not.toEqual(usual);
    for (const sheets of orders) expect(await stylesUnder(page, sheets, parts, LOOK)).toEqual(usual);
  });

  test("the user's classes win, whichever sheet comes first", async () => {
    const page = await openSampler(UTILITIES.join(' '));
    for (const sheets of orders) {
      expect(await stylesUnder(page, sheets, '.px-0', /^(padding-left|border-top-left-radius)$/)).toEqual([
        { 'padding-left': '0px', 'border-top-left-radius': '0px' },
      ]);
    }
  });
});

test.each([
  ['a wide page', 800, []],
  ['a narrow page', 390, []],
  ['forced colours', 800, [{ name: 'forced-colors', value: 'active' }]],
  ['reduced motion', 800, [{ name: 'prefers-reduced-motion', value: 'reduce' }]],
])('both sheets give every element the same style, with %s', async (_name, width, features) => {
  const page = await openSampler();
  await page.setViewport({ width, height: 800 });
  await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features });
  const layered = await stylesUnder(page, [LAYERED], 'main *', /^[^-]|^-webkit/);
  expect(await stylesUnder(page, [UNLAYERED], 'main *', /^[^-]|^-webkit/)).toEqual(layered);
});

test("styles.css loses to the user's later layers, and leaves their order alone", async () => {
  const page = await openSampler();
  const own = '@layer utilities { * { padding: 1px } } @layer base { * { padding: 2px } }';
  const [button] = await stylesUnder(page, [LAYERED, own], 'button', /^padding-left$/);
  expect(button).toEqual({ 'padding-left': '2px' });
});

test('with no stylesheet, a ring is a plain ring of its usual size', async () => {
  const page = await openSampler();
  const [dial] = await stylesUnder(page, [], '[data-part=dial]', /^(width|height)$/);
  const [track, arc] = await stylesUnder(page, [], 'circle, path', /^(fill|stroke|stroke-opacity)$/);
  expect([dial, track, arc]).toEqual([
    { width: '48px', height: '48px' },
    { fill: 'none', stroke: 'rgb(0, 0, 0)', 'stroke-opacity': '0.16' },
    { fill: 'none', stroke: 'rgb(0, 0, 0)', 'stroke-opacity': '1' },
  ]);
});

test("text for screen readers stays hidden in the server's HTML, where a policy forbids inline styles", async () => {
  const { page } = await openTab('about:blank');
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self' 'nonce-sheet'">`;
  await page.setContent(`${policy}<style nonce="sheet">${LAYERED}</style>${renderToString(createSampler())}`);
  const found = await page.$$eval('[role=status], .tickloom-buff > :last-child', (texts) =>
    texts.map((text) => [text.textContent, (text as HTMLElement).style.length, text.getBoundingClientRect().width]),
  );
  expect(found).toEqual([
    ['2 stacks', 0, 1],
    ['3 stacks', 0, 1],
    ['', 0, 1],
  ]);
});
