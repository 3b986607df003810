import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { BASELINE, BENCH, LIBRARY, ROOT } from './paths.js';

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** @type {() => Record<string, string | undefined>} */
export function installedVersions() {
  const names = Object.keys(readManifest(BENCH).dependencies);
  const versionIn = (folder) => (existsSync(join(folder, 'package.json')) ? readManifest(folder).version : undefined);
  return {
    tickloom: versionIn(ROOT),
    ...Object.fromEntries(names.map((name) => [name, versionIn(join(BENCH, 'node_modules', name))])),
  };
}

export function installPeers() {
  const installed = installedVersions();
  if (Object.entries(readManifest(BENCH).dependencies).every(([name, version]) => installed[name] === version)) return;
  // Standard output is kept for the report.
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: BENCH, stdio: ['ignore', 2, 2] });
}

/** The build lands inside this package, so that it finds the same copy of React as the peers do. */
export async function buildLibrary() {
  const tarball = process.env.TICKLOOM_TARBALL;
  rmSync(LIBRARY, { recursive: true, force: true });
  mkdirSync(LIBRARY, { recursive: true });
  if (tarball) execFileSync('tar', ['-xzf', tarball, '--strip-components=2', 'package/dist'], { cwd: LIBRARY });
  else await build({ root: ROOT, logLevel: 'warn', build: { outDir: LIBRARY } });
  const { type, sideEffects } = readManifest(ROOT);
  writeFileSync(join(LIBRARY, 'package.json'), JSON.stringify({ type, sideEffects }));
}

/** Builds the library as it was at an earlier commit. */
export async function buildBaseline(commit) {
  rmSync(BASELINE, { recursive: true, force: true });
  mkdirSync(BASELINE, { recursive: true });
  const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: BASELINE, input: archive });
  await build({ root: BASELINE, logLevel: 'warn' });
}
