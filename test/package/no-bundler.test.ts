import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import type { Browser } from 'playwright';
import { launchChromium, serveFolder } from '../support/playground.ts';
import { run } from './run.ts';

const PAGE = `<script type="module">
  import { createScheduler } from './package/dist/core/index.js';
  window.scheduler = createScheduler();
</script>`;

let browser: Browser;
let url: string;

beforeAll(async () => {
  const { workspace, tarball } = inject('packed');
  const folder = await mkdtemp(join(workspace, 'no-bundler-'));
  await run(folder, ['tar', '-xzf', tarball]);
  await writeFile(join(folder, 'index.html'), PAGE);
  const site = await serveFolder(folder);
  url = site.url;
  browser = await launchChromium();
  return () => Promise.all([browser.close(), site.close()]);
});

test('the core runs in a browser with no bundler', async () => {
  const page = await browser.newPage();
  await page.goto(url);
  expect(await page.evaluate('scheduler.wait(50)')).toBe(true);
});

test("under Playwright's clock, a timer has fired one frame after its deadline, and not before it", async () => {
  const page = await browser.newPage();
  await page.clock.install({ time: 0 });
  await page.goto(url);
  await page.clock.pauseAt(60_000);
  await page.evaluate('void (window.timer = scheduler.timeout(() => {}, 1000))');
  await page.clock.runFor(999);
  const before = await page.evaluate('timer.status');
  await page.clock.runFor(1 + 16);
  expect([before, await page.evaluate('timer.status')]).toEqual(['running', 'done']);
});
