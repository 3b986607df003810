import { Worker as NodeWorker } from 'node:worker_threads';
import { createWorkerPool } from 'tickloom/core';
import { serveTasks } from 'tickloom/worker';
import { expect, test } from 'vitest';

const tasks = serveTasks({ double: (value: number) => value * 2 });

test('outside a worker, serveTasks gives the tasks back', () => {
  expect(tasks.double(2)).toBe(4);
});

test('where there is no Worker, a pool can be made, and each run rejects and says why', async () => {
  const pool = createWorkerPool<typeof tasks>(() => new Worker('tasks.js'));
  await expect(pool.run('double', 1)).rejects.toThrow('there is no Worker here');
  await expect(pool.run('double', 2)).rejects.toThrow('there is no Worker here');
});

test('bad arguments are errors', () => {
  const create = () => new Worker('tasks.js');
  expect(() => createWorkerPool(create, { size: 0 })).toThrow(/^createWorkerPool: size .* got 0/);
  expect(() => createWorkerPool('tasks.js' as any)).toThrow('createWorkerPool: createWorker must be a function');
  expect(() => createWorkerPool<typeof tasks>(create).run('double', 1, { timeout: 'x' as any })).toThrow(
    /^run: timeout/,
  );
  expect(() => serveTasks({ bad: 5 as any })).toThrow('serveTasks: tasks.bad must be a function, got 5');
});

test("a factory that gives the same worker twice, or one of Node's, gets an error that says so", async () => {
  const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  const twice = createWorkerPool<typeof tasks>(() => worker as any, { size: 2 });
  const runs = [1, 2].map((input) => twice.run('double', input).catch(String));
  expect(await Promise.all(runs)).toEqual(Array(2).fill(expect.stringContaining('gave the same one twice')));
  twice.dispose();

  const thread = new NodeWorker('', { eval: true });
  const run = createWorkerPool<typeof tasks>(() => thread as any).run('double', 1);
  await expect(run).rejects.toThrow('createWorker must give a web Worker, not one from node:worker_threads');
  await thread.terminate();
});
