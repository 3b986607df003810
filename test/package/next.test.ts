import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, describe, expect, test } from 'vitest';
import { startServer } from '../support/servers.ts';
import { setUpChromium, textOf } from '../support/tabs.ts';
import { createApp } from './create-app.ts';
import { examplesIn } from './examples.ts';
import { run, userEnvironment } from './run.ts';

const openTab = setUpChromium();
const NEXT = 'node_modules/next/dist/bin/next';

/** Makes a page of the manual's example. Its types are stripped, since the app has no TypeScript. */
async function pasteManualExample(folder: string): Promise<void> {
  await mkdir(folder);
  const compilerOptions = { jsx: ts.JsxEmit.Preserve, target: ts.ScriptTarget.ESNext };
  for (const { name, code } of examplesIn('docs/server-rendering.md')) {
    await writeFile(join(folder, name.replace(/tsx$/, 'jsx')), ts.transpile(code, compilerOptions, name));
  }
}

let app: string;
beforeAll(async () => {
  app = await createApp('next');
  await pasteManualExample(join(app, 'app/sale'));
});

// In production React reports only text that differs. Its development build reports attributes too.
// The app's production build has `cacheComponents` and the React Compiler on, and its development build has neither.
describe.each([
  { NODE_ENV: 'production', mismatch: 'text', compiled: true },
  { NODE_ENV: 'development', mismatch: 'attribute', compiled: false },
])('a Next.js app built for $NODE_ENV', ({ NODE_ENV, mismatch, compiled }) => {
  let url: string;
  beforeAll(async () => {
    await run(app, ['node', NEXT, 'build'], { env: { NODE_ENV } });
    const argumentsFor = (port: number) => [NEXT, 'start', '--hostname=127.0.0.1', `--port=${port}`];
    const server = await startServer('node', argumentsFor, { cwd: app, env: { ...userEnvironment, NODE_ENV } });
    url = server.url;
    return server.stop;
  });

  test('renders a countdown to a date, and widgets, on the server', async () => {
    const html = await (await fetch(url)).text();
    expect(html).toContain('<time>3600</time>');
    for (const widget of ['ring', 'sweep', 'bar', 'text', 'buff', 'button', 'inspector']) {
      expect(html).toContain(`class="tickloom-${widget}"`);
    }
  });

  test('hydrates with no warning, counts down, is styled and runs a worker', async () => {
    const { page, complaints } = await openTab(url);
    await expect.poll(() => textOf(page, 'output')).toBe('49');
    const hydrated = Number(await textOf(page, 'time'));
    expect(hydrated).toBeLessThanOrEqual(3590);
    await expect.poll(async () => Number(await textOf(page, 'time'))).toBeLessThan(hydrated);
    expect(await page.$eval('.tickloom-ring', (ring) => ring.clientWidth)).toBe(48);
    expect(complaints).toEqual([]);
  });

  test('hydrates with no warning when a saved cooldown is under way', async () => {
    const { page, complaints } = await openTab(url);
    const isWaiting = () =>
      page.$eval('.tickloom-button', (button) => button.getAttribute('data-status') === 'running');
    await expect.poll(() => textOf(page, 'output')).toBe('49');
    await page.click('.tickloom-button');
    await expect.poll(isWaiting).toBe(true);
    await page.reload();
    await expect.poll(isWaiting).toBe(true);
    expect(complaints).toEqual([]);
  });

  test(`${compiled ? 'does not render' : 'renders'} a constant child again as it counts down`, async () => {
    const { page } = await openTab(url);
    await expect.poll(() => textOf(page, 'output')).toBe('49');
    const read = () => Promise.all(['time', 'data'].map((selector) => textOf(page, selector)));
    const [seconds, renders] = await read();
    await expect.poll(async () => Number(await textOf(page, 'time'))).toBeLessThan(Number(seconds) - 1);
    expect((await textOf(page, 'data')) === renders).toBe(compiled);
  });

  test('gives the manual’s example the time of each request, and hydrates it with no warning', async () => {
    const requestedAt = Date.now();
    const html = await (await fetch(`${url}/sale`)).text();
    expect(Number(/renderedAt\W+(\d+)/.exec(html)?.[1])).toBeGreaterThanOrEqual(requestedAt);
    const { page, complaints } = await openTab(`${url}/sale`);
    await expect.poll(() => page.evaluate(() => document.body.innerText)).toMatch(/^\d+ d \d+ h \d+ min$/);
    await page.waitForNetworkIdle();
    expect(complaints).toEqual([]);
  });

  test('has one copy of what is both imported and required, on the server and in the browser', async () => {
    const { page } = await openTab(`${url}/copies`);
    await expect.poll(() => textOf(page, 'output')).toBe('server: 1, browser: 1');
  });

  test(`does warn of a page whose ${mismatch} differs on purpose`, async () => {
    const { complaints } = await openTab(`${url}/control?mismatch=${mismatch}`);
    await expect.poll(() => complaints.join()).toMatch(/hydrat|#418/i);
  });
});
