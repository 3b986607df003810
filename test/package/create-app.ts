import { existsSync } from 'node:fs';
import { cp, mkdtemp, realpath, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { examplesIn } from './examples.ts';
import { run } from './run.ts';

/** Copies one of `apps/`, with the tests that they share, out of the checkout, and installs tickloom in it. Gives its folder. */
export async function createApp(name: string, source = inject('packed').tarball): Promise<string> {
  const app = await mkdtemp(join(inject('packed').workspace, `${name}-`));
  await cp(join(import.meta.dirname, 'apps', name), app, { recursive: true });
  await cp(join(import.meta.dirname, 'apps/user-tests.jsx'), join(app, 'user-tests.jsx'));
  await run(app, ['npm', 'install', source]);
  return app;
}

/** As `createApp`, but all test files get the same folder, and share its install. They run one at a time. */
export async function sharedApp(name: string): Promise<string> {
  const link = join(inject('packed').workspace, `shared-${name}`);
  if (!existsSync(link)) await symlink(await createApp(name), link, 'junction');
  return realpath(link);
}

/** Pastes the README's example into a folder as `readme.tsx`, and the manual's `Resend` button as `resend.tsx`. */
export async function pasteExamples(folder: string): Promise<void> {
  const resend = examplesIn('docs/clocks.md').find(({ code }) => code.includes('export function Resend'))!;
  await writeFile(join(folder, 'readme.tsx'), examplesIn('README.md')[0]!.code);
  await writeFile(join(folder, 'resend.tsx'), resend.code);
}
