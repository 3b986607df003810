import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { sharedApp } from './create-app.ts';
import { run } from './run.ts';

let app: string;
beforeAll(async () => {
  app = await sharedApp('vite');
});

describe('what is both imported and required', () => {
  const everyEntryHas = (copies: string) => ['main', 'core', 'worker', 'testing'].map((name) => `${name}: ${copies}`);
  const printedBy = async (...args: string[]) => (await run(app, ['node', ...args])).trim().split('\n');

  test('is one copy in Node', async () => {
    expect(await printedBy('formats/compare.js')).toEqual(everyEntryHas('one copy'));
  });

  test('is two copies with the same exports, in a Node that cannot require an ES module', async () => {
    const printed = await printedBy('--no-experimental-require-module', 'formats/compare.js');
    expect(printed).toEqual(everyEntryHas('two copies'));
  });

  test.each(['browser', 'node'] as const)('is one copy in esbuild’s bundle for %s', async (platform) => {
    const outfile = join(app, `formats/dist/${platform}.cjs`);
    const entryPoints = [join(app, 'formats/compare.js')];
    await build({ entryPoints, outfile, platform, bundle: true });
    expect(await printedBy(outfile)).toEqual(everyEntryHas('one copy'));
  });

  test('is one copy in Vite’s bundle', async () => {
    await run(app, ['npx', '--no', '--', 'vite', 'build', '--config', 'formats/vite.config.js']);
    expect(await printedBy('formats/dist/compare.js')).toEqual(everyEntryHas('one copy'));
  });
});

describe('the types of every entry point', () => {
  /** Compiles strictly, with declarations and without `skipLibCheck`. Gives the entry points' files that it read. */
  async function entriesReadFor(...options: string[]): Promise<string[]> {
    const strictly = '--ignoreConfig --strict --target es2022 --declaration --noEmit --skipDefaultLibCheck'.split(' ');
    const files = await run(app, ['npx', '--no', '--', 'tsc', ...strictly, '--listFiles', ...options]);
    return files.match(/(?<=tickloom\/).*index\.d\.ts/g)!.sort();
  }
  const entriesIn = (folder: string) =>
    ['', 'core/', 'worker/', 'testing/'].map((entry) => `${folder}/${entry}index.d.ts`).sort();

  test('compile under the node10 resolution', async () => {
    const options = ['--module', 'commonjs', '--moduleResolution', 'node10', '--ignoreDeprecations', '6.0'];
    expect(await entriesReadFor(...options, 'formats/library.cts')).toEqual(entriesIn('dist/cjs'));
  });

  test('compile under node16 from CommonJS, and pass between that and an ES module', async () => {
    const both = [...entriesIn('dist/cjs'), ...entriesIn('dist')].sort();
    expect(await entriesReadFor('--module', 'node16', 'formats/app.mts')).toEqual(both);
  });
});
