import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { assertWithin } from '../support/numbers.js';
import { LIBRARY, ROOT } from '../support/paths.js';

/** @type {import('../support/turns.js').Measure} */
export async function measureSize({ imports }) {
  const config = join(LIBRARY, 'size-limit.json');
  writeFileSync(config, JSON.stringify([{ path: 'index.js', import: imports, gzip: true, ignore: ['react'] }]));
  const [{ size }] = JSON.parse(
    execSync(`npx --no -- size-limit --json --config ${relative(ROOT, config)}`, { cwd: ROOT, stdio: 'pipe' }),
  );
  assertWithin('bytes in the bundle', size, 1, Infinity);
  return { figures: { size } };
}
