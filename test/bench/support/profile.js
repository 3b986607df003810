import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { PROFILES, ROOT } from './paths.js';

/**
 * Writes a CPU profile, which Chrome's DevTools can open, and lists the functions with the most time of their own.
 * @type {(name: string, profile: import('node:inspector').Profiler.Profile) => void}
 */
export function saveProfile(name, profile) {
  const path = join(PROFILES, `${name.replace(/,/g, '').replace(/\W+/g, '-')}.cpuprofile`);
  mkdirSync(PROFILES, { recursive: true });
  writeFileSync(path, JSON.stringify(profile));

  const hits = new Map();
  for (const { callFrame, hitCount = 0 } of profile.nodes) {
    const { functionName, url, lineNumber } = callFrame;
    if (functionName === '(idle)') continue;
    const place = `${functionName || '(anonymous)'} ${url && `${basename(url)}:${lineNumber + 1}`}`;
    hits.set(place, (hits.get(place) ?? 0) + hitCount);
  }
  const total = [...hits.values()].reduce((sum, count) => sum + count, 0);
  console.error(`\n${relative(ROOT, path)}`);
  for (const [place, count] of [...hits].sort((first, second) => second[1] - first[1]).slice(0, 15)) {
    console.error(`${((100 * count) / total).toFixed(1).padStart(6)}%  ${place}`);
  }
}
