import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Frame, Page } from 'puppeteer-core';
import { build, type InlineConfig, preview } from 'vite';
import { beforeAll, expect } from 'vitest';
import { sourceAliases } from '../../support/aliases.ts';

/**
 * Serves the test page from two loopback origins, for the tests of one file. It is a build, since the socket of a
 * development server would keep it out of the back/forward cache.
 */
export function setUpSite({ production = false } = {}): string[] {
  const origins: string[] = [];
  beforeAll(async () => {
    const outDir = await mkdtemp(join(tmpdir(), 'tickloom-site-'));
    const config: InlineConfig = {
      configFile: false,
      root: join(import.meta.dirname, 'site'),
      logLevel: 'error',
      ...(production && { define: { 'process.env.NODE_ENV': '"production"' }, oxc: { jsx: { development: false } } }),
      resolve: { alias: sourceAliases },
      build: { outDir, minify: false },
    };
    await build(config);
    const serve = async () => {
      // A sandboxed frame has the origin "null", and still has to load its script.
      const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, cors: true } });
      origins.push(server.resolvedUrls!.local[0]!);
      return server;
    };
    const servers = [await serve(), await serve()];
    return async () => {
      await Promise.all(servers.map((server) => server.close()));
      await rm(outDir, { recursive: true });
    };
  });
  return origins;
}

export function logOf(page: Page | Frame): Promise<unknown[]> {
  return page.evaluate(() => log);
}

export function untilVisibility(page: Page, state: DocumentVisibilityState): Promise<void> {
  return expect.poll(() => page.evaluate(() => document.visibilityState)).toBe(state);
}

/** Adds an iframe far below the fold. */
export async function addOffscreenFrame(page: Page, src: string, attributes = ''): Promise<Frame> {
  await page.evaluate((html) => {
    document.body.insertAdjacentHTML('beforeend', html);
    return new Promise((resolve) => document.querySelector('iframe')!.addEventListener('load', () => resolve(true)));
  }, `<iframe src="${src}" style="margin-top: 20000px" ${attributes}></iframe>`);
  return page.waitForFrame(src);
}

/** Goes through the history from inside the page, and waits until `search` is the query of its address. */
export async function travel(page: Page, steps: number, search: string): Promise<void> {
  await page.evaluate((steps) => void setTimeout(() => history.go(steps)), steps);
  await expect.poll(() => page.evaluate(() => location.search)).toBe(search);
}
