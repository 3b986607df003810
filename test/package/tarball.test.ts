import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { run } from './run.ts';

const { workspace, clone, tarball } = inject('packed');

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => pattern.test(file));

test('it holds the build, the README and the licence, and nothing else', async () => {
  const files = (await run(clone, ['tar', '-tzf', tarball])).trim().split('\n');
  const topLevel = new Set(files.map((file) => file.split('/')[1]));
  expect([...topLevel].sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
});

test('publint has nothing to say', async () => {
  expect(await run(clone, ['npx', '--no', '--', 'publint', 'run', tarball, '--strict'])).toContain('All good');
});

test('attw finds the types of every entry point, in every resolution mode', async () => {
  const { exports } = JSON.parse(read(clone, 'package.json'));
  const stylesheets = Object.keys(exports).filter((entry) => entry.endsWith('.css'));
  const options = ['--profile', 'strict', '--exclude-entrypoints', ...stylesheets, '--no-definitely-typed'];
  const report = await run(clone, ['npx', '--no', '--', 'attw', tarball, ...options]);
  expect(report).toContain('No problems found');
  expect(report).toContain('tickloom/testing');
});

describe.each(['dist', 'dist/cjs'])('the modules in %s', (folder) => {
  let root: string;
  let modules: string[];
  beforeAll(async () => {
    const unpacked = await mkdtemp(join(workspace, 'unpacked-'));
    await run(unpacked, ['tar', '-xzf', tarball]);
    root = join(unpacked, 'package', folder);
    modules = filesIn(root, /^(?!cjs\/).*\.js$/);
  });

  test('have "use client" in the main entry, and where the source has it, and nowhere else', () => {
    const forClient = (parent: string, files: string[]) =>
      files
        .filter((file) => /^("use strict";\s*)?['"]use client['"]/.test(read(parent, file)))
        .map((file) => file.replace(/\.\w+$/, ''))
        .sort();
    const source = join(clone, 'src');
    const shipped = forClient(root, modules);
    expect(shipped).toEqual(forClient(source, filesIn(source, /\.tsx?$/)));
    expect(shipped).toContain('index');
    expect(shipped.filter((file) => /^(core|worker)/.test(file))).toEqual([]);
  });

  test('have source maps that lead back to the TypeScript', () => {
    const code = read(root, 'core/kinds/scheduler.js');
    const map = new SourceMap(JSON.parse(read(root, 'core/kinds', /sourceMappingURL=(.*)/.exec(code)![1]!)));
    const source = read(clone, 'src/core/kinds/scheduler.ts');
    const linesBefore = (text: string) => text.split(/['"]createScheduler['"]/)[0]!.split('\n');
    const before = linesBefore(code);
    expect(map.findEntry(before.length - 1, before.at(-1)!.length)).toMatchObject({
      originalSource: expect.stringMatching(/src\/core\/kinds\/scheduler\.ts$/),
      originalLine: linesBefore(source).length - 1,
    });
  });

  test('load no file for its side effects, which bundlers would warn of', () => {
    expect(modules.filter((file) => /^(import |require\()["']/m.test(read(root, file)))).toEqual([]);
  });
});
