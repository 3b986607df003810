import { describe, expect, test } from 'vitest';
import { countFrames, passFrames, sleep, spin } from './support/frames.ts';
import { NOTHING_HELD, watchHost } from './support/host.ts';
import { createTestScheduler } from './support/scheduler.ts';

const DAY_MS = 86_400_000;
/** The scheduler's tolerance for deadlines. */
const TOLERANCE_MS = 1e-6;

describe('an idle page', () => {
  test('requests no frame and no timeout, and adds no listener', async () => {
    const host = watchHost();
    createTestScheduler().scope();
    await passFrames(10);
    expect([host.frameRequests, host.timeoutRequests, host.held()]).toEqual([0, 0, NOTHING_HELD]);
  });

  test.each(['fired', 'been cancelled'])('holds nothing once its last timer has %s', async (how) => {
    const host = watchHost();
    const scheduler = createTestScheduler();
    const timer = scheduler.timeout(() => {}, how === 'fired' ? 20 : '1h');
    expect(host.held()).toMatchObject({ timeouts: 1, listeners: expect.arrayContaining(['visibilitychange']) });
    if (how === 'fired') await expect.poll(() => timer.status).toBe('done');
    else timer.cancel();
    await passFrames(2);
    expect(host.held()).toEqual(NOTHING_HELD);
  });

  test('with a paused timer, has no frame or timeout, and only listens for the page being hidden', async () => {
    const host = watchHost();
    createTestScheduler()
      .timeout(() => {}, '1h')
      .pause();
    await passFrames(2);
    expect(host.held()).toEqual({ ...NOTHING_HELD, listeners: ['visibilitychange', 'pageshow'] });
  });

  test('stops its frames while the scope that needs them is paused', async () => {
    const host = watchHost();
    const scheduler = createTestScheduler();
    scheduler.everyFrame(() => {});
    await scheduler.waitFrames(2);
    scheduler.pause();
    await passFrames(2);
    expect(host.held()).toEqual(NOTHING_HELD);
    scheduler.resume();
    expect(await scheduler.waitFrames(2)).toBe(true);
  });
});

describe('a far deadline', () => {
  test('of 30 days sleeps on one timeout, with no frame', async () => {
    const host = watchHost();
    const timer = createTestScheduler().timeout(() => {}, '30d');
    await sleep(1200);
    expect([timer.status, host.frameRequests, host.timeoutRequests]).toEqual(['running', 0, 1]);
  });

  test('that is a date looks at the wall clock about once a second, with no frame', async () => {
    const host = watchHost();
    const start = performance.now();
    const timer = createTestScheduler().timeout(() => {}, { until: Date.now() + 30 * DAY_MS });
    await expect.poll(() => host.timeoutRequests).toBeGreaterThan(2);
    expect([timer.status, host.frameRequests, host.held().timeouts]).toEqual(['running', 0, 1]);
    expect(host.timeoutRequests).toBeLessThan(3 + (performance.now() - start) / 500);
  });

  test('takes frames only when it is near', async () => {
    const host = watchHost();
    await createTestScheduler().wait('1s');
    expect(host.frameRequests).toBeLessThan(12);
  });
});

describe('timers', () => {
  test('fire in the order of their deadlines, and never early', async () => {
    const scheduler = createTestScheduler({ paused: true });
    const fast = scheduler.scope({ timeScale: 2 });
    const delays = Array.from({ length: 200 }, (_, index) => (index * 37) % 200);
    const calls: { delay: number; waited: number }[] = [];
    let start = 0;
    for (const delay of delays) {
      const scope = delay % 2 ? fast : scheduler;
      scope.timeout(() => calls.push({ delay, waited: performance.now() - start }), delay * scope.timeScale);
    }
    start = performance.now();
    scheduler.resume();
    await expect.poll(() => scheduler.size).toBe(0);
    expect(calls.map(({ delay }) => delay)).toEqual([...delays].sort((a, b) => a - b));
    expect(calls.filter(({ delay, waited }) => waited < delay - TOLERANCE_MS)).toEqual([]);
  });

  test('for dates never fire before the wall clock says so', async () => {
    const scheduler = createTestScheduler();
    const dates = Array.from({ length: 100 }, (_, index) => Date.now() + index * 3);
    const lateness = await Promise.all(
      dates.map((until) => new Promise<number>((done) => scheduler.timeout(() => done(Date.now() - until), { until }))),
    );
    expect(Math.min(...lateness)).toBeGreaterThanOrEqual(0);
  });

  test('come before frame timers, everyFrame and post in a frame', async () => {
    const scheduler = createTestScheduler();
    const log: string[] = [];
    await scheduler.waitFrames(1);
    scheduler.post(() => log.push('post'));
    const everyFrame = scheduler.everyFrame(() => {
      log.push('everyFrame');
      everyFrame.cancel();
    });
    scheduler.frames(() => log.push('frames'), 1);
    scheduler.timeout(() => log.push('timeout'), 0);
    expect(log).toEqual([]);
    await scheduler.waitFrames(2);
    expect(log).toEqual(['timeout', 'frames', 'everyFrame', 'post']);
  });

  test('that repeat lose no period to a blocked thread', async () => {
    const scheduler = createTestScheduler();
    const periods: number[] = [];
    const timer = scheduler.repeat((self) => periods.push(self.periods), 10, { times: 30, mode: 'coalesce' });
    spin(105);
    await expect.poll(() => timer.status).toBe('done');
    expect(periods[0]).toBeGreaterThanOrEqual(10);
    expect(periods.reduce((sum, each) => sum + each)).toBe(30);
  });

  test('for frames count the frames that the browser draws', async () => {
    const host = watchHost();
    await createTestScheduler().waitFrames(20);
    expect(new Set(host.frameTimes).size).toBe(20);
    expect(host.frameRequests).toBe(20);
  });

  test('report an error to the page when there is no onError, and go on', async () => {
    const scheduler = createTestScheduler({ onError: undefined });
    const error = new Error('boom');
    const heard = new Promise((resolve) => {
      const listener = (event: ErrorEvent) => {
        event.preventDefault();
        resolve(event.error);
      };
      window.addEventListener('error', listener, { once: true });
    });
    scheduler.timeout(() => Promise.reject(error), 0);
    expect(await heard).toBe(error);
    expect(await scheduler.wait(1)).toBe(true);
  });
});

test('10,000 posts of 0.1 ms each all run, in order, spread over frames', async () => {
  const scheduler = createTestScheduler();
  const frames = countFrames();
  const order: number[] = [];
  const framesUsed = new Set<number>();
  // Firefox and WebKit round `performance.now()` to 1 ms, so ten posts share one millisecond of work.
  for (let index = 0; index < 10_000; index++) {
    scheduler.post(() => {
      if (index % 10 === 0) spin(1);
      order.push(index);
      framesUsed.add(frames.count);
    });
  }
  await new Promise<void>((resolve) => scheduler.post(resolve));
  expect(order).toEqual(Array.from({ length: 10_000 }, (_, index) => index));
  // A second of work at 5 ms a wake is 200 wakes. Load can only add to them.
  expect(framesUsed.size).toBeGreaterThan(100);
});
