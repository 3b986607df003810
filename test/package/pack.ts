import { existsSync } from 'node:fs';
import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findChromium } from '../support/chromium.ts';
import { CHECKOUT, run } from './run.ts';

declare module 'vitest' {
  interface ProvidedContext {
    packed: { workspace: string; repository: string; clone: string; tarball: string };
  }
}

/** Commits the working tree to a repository of its own, so that changes not yet committed are tested too. */
async function snapshot(repository: string): Promise<void> {
  const listing = await run(CHECKOUT, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listing.split('\0')) {
    if (file && existsSync(join(CHECKOUT, file))) await cp(join(CHECKOUT, file), join(repository, file));
  }
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(repository, ['git', 'init']);
  await run(repository, ['git', 'add', '.']);
  await run(repository, ['git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-qm', 'Snapshot']);
}

/** Makes the tarball as a newcomer would: `npm ci && npm pack` in a fresh clone. */
async function packClone(repository: string, clone: string): Promise<string> {
  await run(repository, ['git', 'clone', repository, clone]);
  // `npm pack` builds, so `npm ci` need not.
  await run(clone, ['npm', 'ci', '--ignore-scripts']);
  await run(clone, ['npm', 'pack']);
  return join(
    clone,
    (await readdir(clone)).find((name) => name.endsWith('.tgz'))!,
  );
}

/** Provides the tarball that `TICKLOOM_TARBALL` names, which was packed in this checkout, or else a new one. */
export default async function pack(project: TestProject): Promise<() => Promise<void>> {
  findChromium();
  const workspace = await mkdtemp(join(tmpdir(), 'tickloom-package-'));
  const cleanUp = () => rm(workspace, { recursive: true, force: true });
  const repository = join(workspace, 'repository');
  const given = process.env.TICKLOOM_TARBALL;
  const clone = given ? CHECKOUT : join(workspace, 'clone');
  try {
    await snapshot(repository);
    const tarball = given ?? (await packClone(repository, clone));
    project.provide('packed', { workspace, repository, clone, tarball });
  } catch (error) {
    await cleanUp();
    throw error;
  }
  return cleanUp;
}
