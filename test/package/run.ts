import { execFile } from 'node:child_process';
import { delimiter, join } from 'node:path';

export const CHECKOUT = join(import.meta.dirname, '../..');

/** What Vitest, `npm run` and git hooks set, which would tie an app to this checkout. */
const INHERITED = /^(VITEST|GIT_|npm_(package|lifecycle)_|(npm_config_local_prefix|NODE_ENV|NODE_PATH|TEST|MODE)$)/;

export const userEnvironment: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.startsWith(CHECKOUT))
    .join(delimiter),
  NO_COLOR: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** Runs a program as a user would, and gives its standard output. If it fails, the error holds all that it printed. */
export function run(cwd: string, [program, ...args]: string[], { env = {}, timeout = 0 } = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...userEnvironment, ...env }, timeout, maxBuffer: 2 ** 26 };
    execFile(program!, args, options, (error, output) =>
      error
        ? reject(new Error(`${error.killed ? 'It did not exit. ' : ''}${error.message}\n${output}`))
        : resolve(output),
    );
  });
}
