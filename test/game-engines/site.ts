import { once } from 'node:events';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll } from 'vitest';
import { CHECKOUT, run } from '../package/run.ts';

/** Each is a heading of the manual page and, in lower case, a folder of `games/`. */
export const ENGINES = ['react-three-fiber', 'Phaser', 'PixiJS'] as const;
export type Engine = (typeof ENGINES)[number];

/** It is below this package, so the engines and React resolve from here. */
const WORKSPACE = join(import.meta.dirname, '.cache');

async function installPackedLibrary(): Promise<void> {
  const folder = join(WORKSPACE, 'node_modules/tickloom');
  await mkdir(folder, { recursive: true });
  const pack = async () =>
    (await run(CHECKOUT, ['npm', 'pack', '--pack-destination', folder])).trim().split('\n').at(-1)!;
  await run(folder, ['tar', '-xzf', process.env.TICKLOOM_TARBALL ?? (await pack()), '--strip-components=1']);
}

/** Pastes an engine's recipe into its game, and gives the bundle. */
async function bundle(engine: Engine): Promise<string> {
  const manual = await readFile(join(CHECKOUT, 'docs/engines.md'), 'utf8');
  const section = manual.split(/^## /m).find((text) => text.startsWith(engine));
  const [, extension, recipe] = /^```(jsx?)\r?\n(.*?)^```/ms.exec(section ?? '') ?? [];
  if (!recipe) throw new Error(`docs/engines.md has no recipe for ${engine}.`);
  const folder = join(WORKSPACE, engine.toLowerCase());
  await writeFile(join(folder, `recipe.${extension}`), recipe);
  const { outputFiles } = await build({
    absWorkingDir: WORKSPACE,
    entryPoints: [join(folder, `main.${extension}`)],
    bundle: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
  });
  return outputFiles[0]!.text;
}

export interface Site {
  urlOf(engine: Engine): string;
  /** The package that a line of an engine's bundle came from. */
  packageAt(engine: Engine, line: number): string | undefined;
}

/** Builds and serves the games for the tests of one file. */
export function setUpSite(): Site {
  const bundles = new Map<string, string>();
  const server = createServer(({ url }, response) => {
    const script = bundles.get(url!);
    response.setHeader('content-type', `text/${script ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(
      script ?? `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${url}.js"></script>`,
    );
  });
  beforeAll(async () => {
    await rm(WORKSPACE, { recursive: true, force: true });
    await cp(join(import.meta.dirname, 'games'), WORKSPACE, { recursive: true });
    await installPackedLibrary();
    for (const engine of ENGINES) bundles.set(`/${engine}.js`, await bundle(engine));
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(() => void server.close());

  return {
    urlOf: (engine) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${engine}`,
    packageAt(engine, line) {
      // esbuild heads each module's code with its path.
      const above = bundles.get(`/${engine}.js`)!.split('\n', line).join('\n');
      return [...above.matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)].at(-1)?.[1];
    },
  };
}
