import { describe, expect, onTestFinished, test } from 'vitest';
import { sleep, spin } from './support/frames.ts';
import { createTaskWorker, createTestPool, failureOf, range } from './support/pool.ts';

type Pool = ReturnType<typeof createTestPool>['pool'];

describe('a run names its cause, and the run queued behind it goes on, after', () => {
  test.each<[string, (pool: Pool) => Promise<unknown>, name: string, message: RegExp, workersEnded: number]>([
    ['a throw', (pool) => pool.run('failInMaze', 'RangeError'), 'RangeError', /^no way out$/, 0],
    ['an unknown task', (pool) => pool.run('fly' as 'echo', 1), 'TypeError', /known task.*findPath.*fly/, 0],
    ['a task named like an inherited method', (pool) => pool.run('toString' as 'echo', 1), 'TypeError', /toString/, 0],
    ['an input that cannot be cloned', (pool) => pool.run('echo', () => {}), 'DataCloneError', /input.*"echo"/, 0],
    [
      'a result that cannot be cloned',
      (pool) => pool.run('returnFunction', undefined),
      'DataCloneError',
      /result.*"returnFunction"/,
      0,
    ],
    [
      'a message that cannot be cloned',
      (pool) => pool.run('sendFunction', undefined),
      'DataCloneError',
      /message.*"sendFunction"/,
      0,
    ],
    [
      'an endless loop with a timeout',
      (pool) => pool.run('loopForEver', undefined, { timeout: 50 }),
      'TimeoutError',
      /"loopForEver".*50 ms/,
      1,
    ],
    ['an endless loop with an abort', abortOnceLooping, 'Error', /^enough$/, 1],
    ['a crash', (pool) => pool.run('crash', 0), 'Error', /crashed in task "crash".*out of cheese/, 1],
    ['self.close()', (pool) => pool.run('close', undefined), 'Error', /"close".*closed itself/, 1],
  ])('%s', async (_title, fail, name, message, workersEnded) => {
    const { pool, workers } = createTestPool();
    const [error, next] = await Promise.all([failureOf(fail(pool)), pool.run('echo', 'next')]);
    expect([error.name, error.message, next]).toEqual([name, expect.stringMatching(message), 'next']);
    expect(workers).toEqual({ started: workersEnded + 1, ended: workersEnded });
  });

  function abortOnceLooping(pool: Pool): Promise<unknown> {
    const controller = new AbortController();
    const onMessage = () => controller.abort(new Error('enough'));
    return pool.run('loopForEver', undefined, { signal: controller.signal, onMessage });
  }
});

test.each([
  ['RangeError', RangeError],
  ['MazeError', Error],
])('a %s keeps its name, message and stack', async (name, kind) => {
  const error = await failureOf(createTestPool().pool.run('failInMaze', name));
  expect(error).toBeInstanceOf(kind);
  expect([error.name, error.message, error.stack]).toEqual([name, 'no way out', expect.stringContaining('failInMaze')]);
});

test('what is thrown need not be an error', async () => {
  expect(await failureOf(createTestPool().pool.run('rejectWith', { code: 7 }))).toEqual({ code: 7 });
});

test('messages sent before a crash all arrive, even at a busy page', async () => {
  const { pool } = createTestPool();
  await pool.run('echo', 'loaded');
  const heard: number[] = [];
  const run = pool.run('crash', 2000, { onMessage: (index) => heard.push(index) });
  spin(300);
  expect((await failureOf(run)).message).toContain('out of cheese');
  expect(heard).toHaveLength(2000);
});

test('a crash between tasks goes to onError, and a new worker takes the next task', async () => {
  const errors: unknown[] = [];
  const { pool, workers } = createTestPool({ onError: (error) => errors.push(error) });
  await pool.run('crashAfterResult', undefined);
  await expect.poll(() => errors.map(String)).toEqual([expect.stringMatching(/crashed.*out of cheese/)]);
  expect([await pool.run('echo', 1), workers.started]).toEqual([1, 2]);
});

test('a timeout counts from the start of its task, and is never early', async () => {
  const { pool } = createTestPool();
  const start = performance.now();
  const runs = range(2).map(() => failureOf(pool.run('loopForEver', undefined, { timeout: 200 })));
  expect((await Promise.all(runs)).map(({ name }) => name)).toEqual(['TimeoutError', 'TimeoutError']);
  expect(performance.now() - start).toBeGreaterThanOrEqual(400);
});

test('aborting a queued run ends no worker', async () => {
  const { pool, workers } = createTestPool();
  const controller = new AbortController();
  const runs = [pool.run('later', 'first'), failureOf(pool.run('echo', 1, { signal: controller.signal }))];
  controller.abort('changed my mind');
  expect(await Promise.all(runs)).toEqual(['first', 'changed my mind']);
  expect(workers).toEqual({ started: 1, ended: 0 });
});

describe('a worker file', () => {
  const missing = () => new Worker('/test/browser/workers/missing.js', { type: 'module' });
  const fromText = (text: string, type: WorkerType) => () => {
    const url = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
    onTestFinished(() => URL.revokeObjectURL(url));
    return new Worker(url, { type });
  };

  test.each([
    ['is missing', missing, /failed to load/],
    ['has a syntax error, as a module', fromText('let let = (', 'module'), /failed to load.*error/i],
    ['has a syntax error, as a classic script', fromText('let let = (', 'classic'), /failed to load.*error/i],
    ['throws as it loads', fromText('throw new Error("bad start")', 'module'), /failed to load.*bad start/],
  ])('that %s fails every run, and is not started again and again', async (_title, createWorker, message) => {
    const { pool, workers } = createTestPool({ size: 2, createWorker });
    const errors = await Promise.all(range(50).map((index) => failureOf(pool.run('echo', index))));
    await sleep(300);
    expect([...new Set(errors.map(String))]).toEqual([expect.stringMatching(message)]);
    expect(workers).toEqual({ started: 2, ended: 2 });
  });

  test('that failed to load is tried again for a later run', async () => {
    const factories = [missing, createTaskWorker];
    const { pool } = createTestPool({ createWorker: () => factories.shift()!() });
    await expect(pool.run('echo', 1)).rejects.toThrow('failed to load');
    expect(await pool.run('echo', 2)).toBe(2);
  });

  test('that loads in one worker of two still does all the work', async () => {
    const factories = [missing, createTaskWorker];
    const { pool, workers } = createTestPool({ size: 2, createWorker: () => factories.shift()!() });
    expect(await Promise.all(range(20).map((index) => pool.run('echo', index)))).toEqual(range(20));
    expect(workers.started).toBe(2);
  });
});

test.each([
  ['pool', /the pool was disposed/],
  ['scheduler', /scheduler was disposed/],
] as const)(
  'disposing of the %s rejects running, queued and later runs, and ends the workers',
  async (what, message) => {
    const world = createTestPool({ size: 2 });
    const { pool, workers } = world;
    const running = pool.run('loopForEver', undefined, { onMessage: () => world[what].dispose() });
    const queued = range(20).map(() => pool.run('loopForEver', undefined));
    const errors = await Promise.all([running, ...queued].map(failureOf));
    errors.push(await failureOf(pool.run('echo', 1)));
    expect(errors.map(String)).toEqual(Array(22).fill(expect.stringMatching(message)));
    expect(workers).toEqual({ started: 2, ended: 2 });
  },
);
