import { useEffect } from 'react';
import { useWorkerTask, type WorkerTask } from 'tickloom';
import { expect, test } from 'vitest';
import { mount } from './support/mount.tsx';
import { createTestPool } from './support/pool.ts';
import type { tasks } from './workers/tasks.ts';

function mountTask(name: keyof typeof tasks, inputOnMount?: unknown) {
  const { pool, workers } = createTestPool();
  const probe = { task: undefined as unknown as WorkerTask<(input: unknown) => unknown>, results: new Set() };
  function Task() {
    const { run, result } = (probe.task = useWorkerTask(pool, name) as typeof probe.task);
    if (result !== undefined) probe.results.add(result);
    useEffect(() => {
      if (inputOnMount !== undefined) run(inputOnMount);
    }, [run]);
    return null;
  }
  return { probe, pool, workers, ...mount(<Task />) };
}

test('a run begun in a mount effect survives Strict Mode, and gives its last message and its result', async () => {
  const { probe } = mountTask('count', 3);
  await expect.poll(() => probe.task.status).toBe('done');
  expect(probe.task).toMatchObject({ result: 3, message: 2, error: undefined });
});

test('the latest run wins', async () => {
  const { probe } = mountTask('later', 'first');
  await expect.poll(() => probe.task.result).toBe('first');
  for (const input of ['second', 'third', 'last']) probe.task.run(input);
  await expect.poll(() => probe.task.result).toBe('last');
  expect([...probe.results]).toEqual(['first', 'last']);
});

test('a task that throws gives its error', async () => {
  const { probe } = mountTask('failInMaze', 'RangeError');
  await expect.poll(() => probe.task.status).toBe('error');
  expect(probe.task.error).toEqual(new RangeError('no way out'));
});

test('cancelling ends an endless task, and the hook is idle', async () => {
  const { probe, workers } = mountTask('loopForEver', null);
  await expect.poll(() => probe.task).toMatchObject({ status: 'running', message: 'looping' });
  probe.task.cancel();
  await expect.poll(() => probe.task.status).toBe('idle');
  expect(workers).toEqual({ started: 1, ended: 1 });
});

test('unmounting ends an endless task, and the hook starts no more', async () => {
  const { probe, pool, workers, unmount } = mountTask('loopForEver', null);
  await expect.poll(() => probe.task.message).toBe('looping');
  unmount();
  probe.task.run(null);
  expect(await pool.run('echo', 'free')).toBe('free');
  expect(workers).toEqual({ started: 2, ended: 1 });
});
