import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium, serveFolder, type Site, startPlayground } from '../support/playground.ts';
import { createApp } from './create-app.ts';
import { run } from './run.ts';

interface Sample {
  id: string;
  /** What its Code panel shows, by file name. The component's file is first. */
  files: Record<string, string>;
  /** The values of its controls, in each story that the sidebar lists. */
  variations: Record<string, unknown>[];
}

const WIDGET = /<(Timer(Ring|Bar|Sweep|Text|Canvas|Inspector)|BuffIcon|CooldownButton)\b/;

let browser: Browser;
let site: Site;
let app: string;
let samples: Sample[];

/** Asks the built playground for each sample that it shows. */
async function readSamples(): Promise<Sample[]> {
  const playground = await startPlayground();
  const page = await browser.newPage();
  try {
    await page.goto(`${playground.url}iframe.html`);
    await page.waitForFunction('window.__STORYBOOK_PREVIEW__?.storyStoreValue');
    return await page.evaluate(async () => {
      const stories: any[] = Object.values(await (window as any).__STORYBOOK_PREVIEW__.extract());
      const listed = stories.filter(({ parameters, tags }) => parameters.files && tags.includes('dev'));
      const controlsOf = ({ args, argTypes }: any): Record<string, unknown> =>
        Object.fromEntries(Object.entries(args).filter(([name]) => !argTypes[name].table?.disable));
      return [...new Set(listed.map(({ componentId }) => componentId))].map((id) => {
        const own = listed.filter(({ componentId }) => componentId === id);
        return { id, files: own[0].parameters.files, variations: own.map(controlsOf) };
      });
    });
  } finally {
    await page.close();
    await playground.close();
  }
}

/** Does as Install says: copies the files, and renders the component with the values of the controls as its props. */
async function paste({ id, files, variations }: Sample): Promise<void> {
  const folder = join(app, 'pasted', id);
  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const [name, text] = Object.entries(files)[0]!;
  const component = /^export function ([A-Z]\w*)/m.exec(text)![1];
  // The first is run. The others are there for the compiler.
  const apps = variations.map((controls, index) => {
    const props = Object.entries(controls).map(([prop, value]) => `${prop}={${JSON.stringify(value)}}`);
    return `export const App${index || ''} = () => <${component} ${props.join(' ')} />;`;
  });
  await writeFile(join(folder, 'app.tsx'), [`import { ${component} } from './${name}';`, ...apps].join('\n'));
  const page = `<!doctype html>
    <link rel="icon" href="data:," />
    <div id="root"></div>
    <script type="module">
      import { show } from '../../show.jsx';
      import { App } from './app.tsx';
      show(App);
    </script>`;
  await writeFile(join(folder, 'index.html'), page);
}

/** Types in the sample's first field, presses its first button, and lets what that has started fall due. */
async function tryOut(page: Page): Promise<void> {
  const field = page.locator('textarea, input:is([type="search"], [type="range"])').first();
  if (await field.isVisible()) await field.press((await field.getAttribute('type')) === 'range' ? 'End' : 'a');
  const button = page.getByRole('button', { disabled: false }).first();
  if (await button.isVisible()) await button.press('Enter');
  // In two goes, for what only starts when a first wait has ended.
  for (const ms of [3000, 7000]) await page.clock.fastForward(ms);
}

/** Gives the page, and a list that its errors and warnings go to. */
async function openPage(): Promise<[Page, string[]]> {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()));
  return [page, complaints];
}

/** Whether the page has the library's stylesheet, and whether something on it takes up room. */
function look(): { isStyled: boolean; draws: boolean } {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  return {
    isStyled: rules.some(({ cssText }) => cssText.includes('@layer tickloom')),
    draws: [...document.querySelectorAll('#root *')].some((element) => element.getBoundingClientRect().height > 0),
  };
}

beforeAll(async () => {
  browser = await launchChromium();
  [app, samples] = await Promise.all([createApp('samples'), readSamples()]);
  await Promise.all(samples.map(paste));
  await run(app, ['node', 'node_modules/vite/bin/vite.js', 'build']);
  site = await serveFolder(join(app, 'dist'));
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

test('the samples compile strictly, with only the files and props that are shown', async () => {
  const compiled = await run(app, ['npx', '--no', '--', 'tsc', '--listFiles']);
  for (const { id, files } of samples) expect(compiled).toContain(`pasted/${id}/${Object.keys(files)[0]}`);
});

test('each sample draws and can be used with no error, and brings the stylesheet if it has a widget', async () => {
  expect(samples.length).toBeGreaterThan(40);
  const [page, complaints] = await openPage();
  await page.clock.install();
  for (const { id, files } of samples) {
    await page.goto(`${site.url}pasted/${id}/`);
    await expect
      .poll(async () => complaints.length > 0 || (await page.evaluate(look)).draws, { message: id })
      .toBe(true);
    const { isStyled } = await page.evaluate(look);
    if (WIDGET.test(Object.values(files).join())) expect.soft(isStyled, `${id} imports the stylesheet`).toBe(true);
    await tryOut(page);
    expect.soft(complaints.splice(0), id).toEqual([]);
  }
});

test.each([
  ['useworkertask', 'Count', '348513 primes'],
  ['path-finding', 'Find the path', 'The pool found a path'],
])('the %s sample gets an answer from its worker', async (name, button, answer) => {
  const [page, complaints] = await openPage();
  await page.goto(`${site.url}pasted/${samples.find(({ id }) => id.endsWith(name))!.id}/`);
  await page.getByRole('button', { name: button }).click();
  await expect.poll(() => page.textContent('#root')).toContain(answer);
  expect(complaints).toEqual([]);
});
