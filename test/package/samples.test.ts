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
  /** The values of its controls. */
  args: Record<string, unknown>;
}

const WIDGET = /<(Timer(Ring|Bar|Sweep|Text|Canvas|Inspector)|BuffIcon|CooldownButton)\b/;

let browser: Browser;
let site: Site;
let app: string;
let samples: Sample[];

/** Asks the built playground for the first story of each file that shows code. */
async function readSamples(): Promise<Sample[]> {
  const playground = await startPlayground();
  const page = await browser.newPage();
  try {
    await page.goto(`${playground.url}iframe.html`);
    await page.waitForFunction('window.__STORYBOOK_PREVIEW__?.storyStoreValue');
    return await page.evaluate(async () => {
      const stories: any[] = Object.values(await (window as any).__STORYBOOK_PREVIEW__.extract());
      const isPlain = (value: any): boolean => typeof value !== 'function' && !value?.$$typeof;
      return stories
        .filter((story) => story.parameters.files && story === stories.find(({ title }) => title === story.title))
        .map(({ componentId, parameters, args }) => ({
          id: componentId,
          files: parameters.files,
          args: Object.fromEntries(Object.entries(args).filter(([, value]) => isPlain(value))),
        }));
    });
  } finally {
    await page.close();
    await playground.close();
  }
}

async function paste({ id, files, args }: Sample): Promise<void> {
  const folder = join(app, 'pasted', id);
  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  const [name, text] = Object.entries(files)[0]!;
  const component = /^export function ([A-Z]\w*)/m.exec(text)![1];
  const page = `<!doctype html>
    <link rel="icon" href="data:," />
    <div id="root"></div>
    <script type="module">
      import { show } from '../../show.jsx';
      import { ${component} } from './${name}';
      show(${component}, ${JSON.stringify(args)});
    </script>`;
  await writeFile(join(folder, 'index.html'), page);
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

test('the samples compile strictly, with only the files that are shown', async () => {
  const compiled = await run(app, ['npx', '--no', '--', 'tsc', '--listFiles']);
  for (const { id, files } of samples) expect(compiled).toContain(`pasted/${id}/${Object.keys(files)[0]}`);
});

test('each sample draws with no error, and brings the stylesheet if it has a widget', async () => {
  expect(samples.length).toBeGreaterThan(40);
  const [page, complaints] = await openPage();
  for (const { id, files } of samples) {
    await page.goto(`${site.url}pasted/${id}/`);
    await expect
      .poll(async () => complaints.length > 0 || (await page.evaluate(look)).draws, { message: id })
      .toBe(true);
    const { isStyled } = await page.evaluate(look);
    if (WIDGET.test(Object.values(files).join())) expect.soft(isStyled, `${id} imports the stylesheet`).toBe(true);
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
