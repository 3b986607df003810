import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { build, preview, runnerImport } from 'vite';
import { median } from '../support/numbers.js';
import { BENCH, LIBRARY, PAGES, ROOT } from '../support/paths.js';

async function servePages({ profile }) {
  const config = {
    configFile: false,
    root: join(BENCH, 'browser/page'),
    logLevel: 'error',
    oxc: { jsx: { runtime: 'automatic', development: false } },
    resolve: {
      alias: { 'tickloom/styles.css': join(LIBRARY, 'styles.css'), tickloom: join(LIBRARY, 'index.js') },
    },
    build: { outDir: PAGES, emptyOutDir: true, target: 'esnext', minify: !profile },
    preview: {
      host: '127.0.0.1',
      port: 0,
      // An isolated page gets a finer performance.now().
      headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
    },
  };
  await build(config);
  return preview(config);
}

async function runTask(page, job) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable');
  // The CPU time of the page's main thread: script, garbage collection, style, layout and paint, but no waiting.
  const threadMs = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;

  await page.evaluate((job) => window.loadTask(job), job);
  await page.evaluate(() => window.task.warmUp?.());
  if (job.profile) {
    await session.send('Profiler.enable');
    await session.send('Profiler.setSamplingInterval', { interval: 200 });
    await session.send('Profiler.start');
  }
  const samples = [];
  while (samples.length < (job.samples ?? 1)) {
    const before = await threadMs();
    const sample = await page.evaluate(() => window.task.run());
    samples.push({ ...sample, cost: ((await threadMs()) - before) / sample.units });
  }
  const { profile } = job.profile ? await session.send('Profiler.stop') : {};
  const medians = Object.keys(samples[0]).map((key) => [key, median(samples.map((sample) => sample[key]))]);
  return { figures: { ...Object.fromEntries(medians), ...(await page.evaluate(() => window.task.verify())) }, profile };
}

/** @param {{ profile: boolean, viewport: { width: number, height: number } }} options */
export async function openChromium(options) {
  // Node 20 cannot import TypeScript by itself.
  const { chromiumArgs, findChromium } = (await runnerImport(join(ROOT, 'test/support/chromium.ts'))).module;
  const executablePath = findChromium();
  const server = await servePages(options);
  // Without a graphics card Chromium would emulate one, at a cost that drowns the contenders' own.
  const args = [...chromiumArgs, '--disable-gpu', '--disable-gpu-rasterization'];
  const browser = await puppeteer.launch({ executablePath, args, defaultViewport: options.viewport });

  return {
    version: (await browser.version()).replace('/', ' '),
    /** @type {import('../support/turns.js').Measure} */
    async measure(job) {
      // A new context gets a new renderer process.
      const context = await browser.createBrowserContext();
      try {
        const page = await context.newPage();
        const failure = new Promise((_resolve, reject) => page.on('pageerror', reject));
        return await Promise.race([failure, page.goto(server.resolvedUrls.local[0]).then(() => runTask(page, job))]);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
