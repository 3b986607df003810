import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { createApp } from './create-app.ts';
import { run } from './run.ts';

let app: string;
beforeAll(async () => {
  app = await createApp('node');
});

/** Gives the lines that a script prints. It has to exit by itself. */
async function linesOf(script: string): Promise<string[]> {
  return (await run(app, ['node', script], { timeout: 20_000 })).trim().split('\n');
}

test('installing tickloom installs nothing else, not even React', async () => {
  expect((await readdir(join(app, 'node_modules'))).filter((name) => !name.startsWith('.'))).toEqual(['tickloom']);
});

test('the core runs, and Node exits when the last timer is done', async () => {
  expect(await linesOf('timers.js')).toEqual(['post', 'repeat 1', 'repeat 2', 'frames', 'date', 'routine', 'last']);
});

test('a pool can be made, and its runs reject and say why', async () => {
  expect(await linesOf('pool.js')).toEqual(['9', expect.stringContaining('there is no Worker here')]);
});

test('the mock timers of node:test fire a timer at its millisecond', async () => {
  expect(await linesOf('mock-timers.js')).toEqual(['running', 'done', 'true']);
});
