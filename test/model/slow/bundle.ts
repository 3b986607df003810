import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import { sourceAliases } from '../../support/aliases.ts';
import type * as check from '../programs/check.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Loads a private copy of the library with the model. Bundled, it runs faster, and a plugin can change it. */
export async function loadBundle(plugins: Plugin[] = []): Promise<typeof check> {
  // Vitest leaves what is under node_modules to Node itself.
  const cache = here('../../../node_modules/.cache');
  await mkdir(cache, { recursive: true });
  const outDir = await mkdtemp(join(cache, 'model-'));
  try {
    await build({
      configFile: false,
      logLevel: 'error',
      plugins,
      resolve: { alias: sourceAliases },
      build: {
        ssr: here('../programs/check.ts'),
        outDir,
        rolldownOptions: { output: { entryFileNames: 'check.mjs' } },
      },
    });
    return await import(pathToFileURL(join(outDir, 'check.mjs')).href);
  } finally {
    await rm(outDir, { recursive: true });
  }
}
