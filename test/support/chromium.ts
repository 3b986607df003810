import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Finds a program by a setting or on PATH, or throws and says how to get it. */
export function findProgram(setting: string, names: string[], advice: string): string {
  const chosen = process.env[setting];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = chosen ? [chosen] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  const problem = chosen ? `${setting} is ${chosen}, which does not exist` : `No ${names[0]} was found on PATH`;
  throw new Error(`${problem}. ${advice}, or set ${setting} to the path of one.`);
}

export function findChromium(): string {
  return findProgram(
    'CHROMIUM_PATH',
    ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'],
    'Install Chromium or Chrome (on Debian: apt-get install chromium)',
  );
}

/** Keeps the browser off the network. Its sandbox cannot start as root. */
export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
