import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Browser, chromium } from 'playwright';
import { preview } from 'vite';
import { chromiumArgs, findChromium } from './chromium.ts';

const CHECKOUT = join(import.meta.dirname, '../..');

export interface Site {
  /** It ends with a slash. */
  url: string;
  close(): Promise<void>;
}

export interface Playground extends Site {
  /** Its stories and docs pages. */
  entries: { id: string; type: 'story' | 'docs'; title: string; tags: string[] }[];
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
}

/** Serves a folder on a free loopback port. */
export async function serveFolder(folder: string): Promise<Site> {
  const server = await preview({
    configFile: false,
    root: folder,
    build: { outDir: '.' },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'error',
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}

async function buildPlayground(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'tickloom-playground-'));
  // With Vitest's variables, Storybook would make a build for tests.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV|MODE)/.test(name)));
  await promisify(execFile)('npm', ['run', 'build:storybook', '--', '--output-dir', folder], { cwd: CHECKOUT, env });
  return folder;
}

/** Serves the build that `TICKLOOM_PLAYGROUND` names, or else a new one. */
export async function startPlayground(): Promise<Playground> {
  const given = process.env.TICKLOOM_PLAYGROUND;
  const folder = given ?? (await buildPlayground());
  const { entries } = JSON.parse(await readFile(join(folder, 'index.json'), 'utf8'));
  const site = await serveFolder(folder);
  return {
    url: site.url,
    entries: Object.values(entries),
    async close() {
      await site.close();
      if (!given) await rm(folder, { recursive: true, force: true });
    },
  };
}
