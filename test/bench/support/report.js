import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import { installedVersions } from './prepare.js';

const line = (cells) => `| ${cells.map((cell) => cell ?? '').join(' | ')} |`;

/** @type {(title: string, rows: import('./rows.js').Row[], options: { judged: boolean }) => string} */
export function table(title, rows, { judged }) {
  const verdict = (met) => (met === undefined ? '' : !judged ? 'not judged' : met ? 'yes' : '**no**');
  return [
    line([title, 'tickloom', 'Beside', 'Its figure', 'Ratio', 'Target', 'Met']),
    line(['---', '--:', '---', '--:', '--:', '---', '---']),
    ...rows.map((row) => line([row.title, row.ours, row.beside, row.theirs, row.ratio, row.target, verdict(row.met)])),
  ].join('\n');
}

/** @type {(runtimes: string[], turns: number) => string} */
export function conditions(runtimes, turns) {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const packages = Object.entries(installedVersions()).map((entry) => entry.join(' '));
  return [
    `- Machine: ${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()} ${release()}`,
    `- Load average at the end: ${loadavg()[0].toFixed(1)}`,
    `- Runtimes: ${runtimes.join(', ')}`,
    `- Packages: ${packages.join(', ')}`,
    `- Turns: ${turns}. Each figure is the median of its turns. Beside a peer, a ratio above 1 is in tickloom's favour.`,
  ].join('\n');
}
