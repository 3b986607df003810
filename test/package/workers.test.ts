import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from './create-app.ts';

test('in Cloudflare Workers, requests that overlap each get their own timers', async () => {
  const app = await createApp('workers');
  await build({ absWorkingDir: app, entryPoints: ['worker.js'], outfile: 'bundle.js', bundle: true, format: 'esm' });
  const program = createRequire(join(app, 'worker.js'))('workerd').default;
  // It reports its port on the control descriptor.
  const server = spawn(program, ['serve', 'config.capnp', '--control-fd=3'], {
    cwd: app,
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  onTestFinished(() => void server.kill());
  const { port } = JSON.parse(String(await once(server.stdio[3]!, 'data')));
  const ask = async (delay: number) => (await fetch(`http://127.0.0.1:${port}/${delay}`)).text();
  expect(await Promise.all([300, 600, 100].map(ask))).toEqual(['300 true', '600 true', '100 true']);
});
