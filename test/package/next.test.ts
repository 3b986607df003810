import { beforeAll, describe, expect, test } from 'vitest';
import { startServer } from '../support/servers.ts';
import { setUpChromium, textOf } from '../support/tabs.ts';
import { createApp } from './create-app.ts';
import { run, userEnvironment } from './run.ts';

const openTab = setUpChromium();
const NEXT = 'node_modules/next/dist/bin/next';

let app: string;
beforeAll(async () => {
  app = await createApp('next');
});

// In production React reports only text that differs. Its development build reports attributes too.
describe.each([
  { NODE_ENV: 'production', mismatch: 'text' },
  { NODE_ENV: 'development', mismatch: 'attribute' },
])('a Next.js app built for $NODE_ENV', ({ NODE_ENV, mismatch }) => {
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
    await page.reload();
    await expect.poll(isWaiting).toBe(true);
    expect(complaints).toEqual([]);
  });

  test(`does warn of a page whose ${mismatch} differs on purpose`, async () => {
    const { complaints } = await openTab(`${url}/control?mismatch=${mismatch}`);
    await expect.poll(() => complaints.join()).toMatch(/hydrat|#418/i);
  });
});
