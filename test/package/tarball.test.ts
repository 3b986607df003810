import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run } from './run.ts';

const { clone, tarball } = inject('packed');

test('it holds the build, the README and the licence, and nothing else', async () => {
  const files = (await run(clone, ['tar', '-tzf', tarball])).trim().split('\n');
  const topLevel = new Set(files.map((file) => file.split('/')[1]));
  expect([...topLevel].sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
});

test('publint has nothing to say', async () => {
  expect(await run(clone, ['npx', '--no', '--', 'publint', 'run', tarball, '--strict'])).toContain('All good');
});

test('attw finds the types of every entry point', async () => {
  const options = ['--profile', 'esm-only', '--exclude-entrypoints', 'styles.css', '--no-definitely-typed'];
  expect(await run(clone, ['npx', '--no', '--', 'attw', tarball, ...options])).toContain('tickloom/testing');
});

test('the main entry, and each file that has it in the source, ships with "use client", and no other does', async () => {
  const sources = (await readdir(join(clone, 'src'), { recursive: true })).filter((file) => /\.tsx?$/.test(file));
  const shipped = (await readdir(join(clone, 'dist'), { recursive: true })).filter((file) => file.endsWith('.js'));
  const forClient = async (files: string[], read: (file: string) => Promise<string>) => {
    const found: string[] = [];
    for (const file of files) if (/^['"]use client['"]/.test(await read(file))) found.push(file.replace(/\.\w+$/, ''));
    return found.sort();
  };
  const inTarball = await forClient(shipped, (file) => run(clone, ['tar', '-xzOf', tarball, `package/dist/${file}`]));
  expect(inTarball).toEqual(await forClient(sources, (file) => readFile(join(clone, 'src', file), 'utf8')));
  expect(inTarball).toContain('index');
  expect(inTarball.filter((file) => /^(core|worker)/.test(file))).toEqual([]);
});
