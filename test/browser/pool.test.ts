import { createManualClock } from 'tickloom/core';
import { expect, test } from 'vitest';
import { countFrames, passFrames, sleep, spin } from './support/frames.ts';
import { NOTHING_HELD, watchHost } from './support/host.ts';
import { createTestPool, range } from './support/pool.ts';

test('20 path searches share 4 workers, each gives its own result, and frames keep coming', async () => {
  const { pool, workers } = createTestPool({ size: 4 });
  const frames = countFrames();
  const sides = range(20).map((index) => 801 + 4 * index);
  const framesAtResult: number[] = [];
  const results = await Promise.all(
    sides.map((side) => pool.run('findPath', side).finally(() => framesAtResult.push(frames.count))),
  );
  // The path runs the length of each open row, and takes two steps between rows.
  expect(results.map(({ steps }) => steps)).toEqual(sides.map((side) => ((side + 1) / 2) * (side - 1) + side - 1));
  expect(workers).toEqual({ started: 4, ended: 0 });
  expect(new Set(results.map(({ workerId }) => workerId)).size).toBeLessThanOrEqual(4);
  expect(framesAtResult).toHaveLength(20);
  expect(frames.count).toBeGreaterThanOrEqual(4);
  expect(framesAtResult.at(-1)).toBeGreaterThan(framesAtResult[0]!);
});

test('10,000 queued tasks each give their result, on no more than `size` workers', async () => {
  const { pool, workers } = createTestPool({ size: 3 });
  const results = await Promise.all(range(10_000).map((index) => pool.run('identify', index)));
  expect(results.map(({ value }) => value)).toEqual(range(10_000));
  expect(new Set(results.map(({ workerId }) => workerId)).size).toBeLessThanOrEqual(3);
  expect(workers).toEqual({ started: 3, ended: 0 });
});

test('workers start on demand, and are used again', async () => {
  const { pool, workers } = createTestPool({ size: 4 });
  expect(workers.started).toBe(0);
  for (const value of range(3)) await pool.run('echo', value);
  expect(workers.started).toBe(1);
});

test('a worker finishes an async task before it takes the next', async () => {
  const { pool } = createTestPool();
  const log: unknown[] = [];
  await Promise.all([pool.run('later', 'slow'), pool.run('echo', 'quick')].map((run) => run.then((v) => log.push(v))));
  expect(log).toEqual(['slow', 'quick']);
});

test('buffers move to the worker, and back in messages and results', async () => {
  const { pool } = createTestPool();
  const { buffer } = Uint8Array.of(1, 2, 3);
  const sent: number[] = [];
  const result = await pool.run('doubleBytes', buffer, {
    transfer: [buffer],
    onMessage: (copy) => sent.push(...new Uint8Array(copy)),
  });
  expect([sent, [...new Uint8Array(result.buffer)]]).toEqual([
    [1, 2, 3],
    [2, 4, 6],
  ]);
  const bytesLeft = [buffer.byteLength, result.bytesLeftOfMessage, await pool.run('bytesLeftOfResult', undefined)];
  expect(bytesLeft).toEqual([0, 0, 0]);
});

test('a flood of messages arrives in order, over many frames, before the result', async () => {
  const { pool } = createTestPool();
  const frames = countFrames();
  const heard: number[] = [];
  const framesUsed = new Set<number>();
  await pool.run('count', 5000, {
    onMessage(index) {
      if (index % 25 === 0) spin(1);
      heard.push(index);
      framesUsed.add(frames.count);
    },
  });
  expect(heard).toEqual(range(5000));
  expect(framesUsed.size).toBeGreaterThan(15);
});

test('clearing or pausing the scheduler drops no message and no result', async () => {
  const { pool, scheduler } = createTestPool({ paused: true });
  const heard: number[] = [];
  const runs = [
    pool.run('count', 500, { onMessage: (index) => (heard.push(index), scheduler.clear()) }),
    pool.run('echo', 'queued'),
  ];
  scheduler.clear();
  expect(await Promise.all(runs)).toEqual([500, 'queued']);
  expect(heard).toEqual(range(500));
});

test('on a manual clock, a result waits for a wake', async () => {
  const clock = createManualClock();
  const { pool } = createTestPool({ clock });
  const results: unknown[] = [];
  void pool.run('echo', 1).then((result) => results.push(result));
  await sleep(500);
  expect(results).toEqual([]);
  await expect.poll(() => (clock.step(), results)).toEqual([1]);
});

test('a pool with nothing to do holds no frame, timeout or listener', async () => {
  const host = watchHost();
  const { pool } = createTestPool();
  await pool.run('echo', 1, { timeout: '1m' });
  await passFrames(2);
  expect(host.held()).toEqual(NOTHING_HELD);
});
