import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_LIMIT_MS = 60_000;

/** A loopback port that the system says is free. */
async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a program that serves HTTP on loopback, and waits until it answers. `stop` ends its children too. */
export async function startServer(
  program: string,
  argumentsFor: (port: number) => string[],
  options?: SpawnOptions,
): Promise<{ url: string; stop(): void }> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(program, argumentsFor(port), { ...options, detached: true, stdio: 'pipe' });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const stop = () => {
    process.off('exit', stop);
    if (isRunning()) process.kill(-child.pid!);
  };
  process.on('exit', stop);

  const deadline = Date.now() + START_LIMIT_MS;
  while (isRunning() && Date.now() < deadline) {
    if (await fetch(url).catch(() => undefined)) return { url, stop };
    await sleep(100);
  }
  stop();
  throw new Error(`${program} did not start serving ${url}:\n${output}`);
}
