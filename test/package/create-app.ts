import { cp, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { CHECKOUT, run } from './run.ts';

/** Copies one of `apps/`, with the tests that they share, out of the checkout, and installs tickloom in it. Gives its folder. */
export async function createApp(name: string, source = inject('packed').tarball): Promise<string> {
  const app = await mkdtemp(join(inject('packed').workspace, `${name}-`));
  await cp(join(import.meta.dirname, 'apps', name), app, { recursive: true });
  await cp(join(import.meta.dirname, 'apps/user-tests.jsx'), join(app, 'user-tests.jsx'));
  await run(app, ['npm', 'install', source]);
  return app;
}

/** Pastes the README's first example, the `Resend` button, into a file. */
export async function pasteReadmeExample(file: string): Promise<void> {
  const readme = await readFile(join(CHECKOUT, 'README.md'), 'utf8');
  await writeFile(file, /^```tsx\r?\n(.*?)^```/ms.exec(readme)![1]!);
}
