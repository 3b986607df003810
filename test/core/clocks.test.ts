import { createScheduler, type Scheduler } from 'tickloom/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

describe('the manual clock', () => {
  test('in advance, only the ticks of frameMs are frames', () => {
    const { scheduler, clock, log, noter } = createWorld({ frameMs: 10 });
    scheduler.timeout(noter('timeout'), 15);
    scheduler.everyFrame(noter('frame'));
    for (let part = 0; part < 5; part++) clock.advance(5);
    expect(log).toEqual(['frame@10', 'timeout@15', 'frame@20']);
  });

  test('a timer that is due when a callback makes it fires at the next wake, a frame later at the latest', () => {
    const { scheduler, clock, log, noter } = createWorld({ frameMs: 10 });
    for (const time of [2, 22]) scheduler.timeout(() => scheduler.timeout(noter('due'), 0), time);
    scheduler.timeout(noter('exact'), 5);
    clock.advance(100);
    expect(log).toEqual(['due@5', 'exact@5', 'due@30']);
  });

  test('it refuses to be moved from a callback', () => {
    const { scheduler, clock, errors } = createWorld();
    scheduler.timeout(() => clock.step(), 5);
    clock.advance(10);
    expect([errors[0]!.error.message, scheduler.now]).toEqual([expect.stringMatching(/^step: the clock cannot/), 10]);
  });
});

describe.each(['with', 'without'])('the frame clock, on fake timers %s requestAnimationFrame', (kind) => {
  let scheduler: Scheduler;
  let frameRequests: number;
  let drawing: boolean;
  const page = Object.assign(new EventTarget(), { visibilityState: 'visible' });
  const setVisibility = (visibilityState: string) =>
    Object.assign(page, { visibilityState }).dispatchEvent(new Event('visibilitychange'));

  beforeEach(() => {
    vi.useFakeTimers();
    frameRequests = 0;
    drawing = true;
    vi.stubGlobal('document', page);
    setVisibility('visible');
    if (kind === 'with') {
      vi.stubGlobal(
        'requestAnimationFrame',
        (callback: () => void) => (frameRequests++, setTimeout(() => drawing && callback(), 16)),
      );
      vi.stubGlobal('cancelAnimationFrame', clearTimeout);
    }
    scheduler = createScheduler();
  });

  afterEach(() => {
    scheduler.dispose();
    expect(vi.getTimerCount()).toBe(0);
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  test('30 days fire once, on day 30, and ask for no frame before', () => {
    const callback = vi.fn();
    scheduler.timeout(callback, '30d');
    vi.advanceTimersByTime(30 * 86_400_000 - 100);
    expect([frameRequests, vi.getTimerCount()]).toEqual([0, 1]);
    vi.advanceTimersByTime(99);
    expect(callback).not.toHaveBeenCalled();
    vi.advanceTimersByTime(17);
    expect([callback.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test('it holds nothing for timers that are paused, endless or cancelled', () => {
    scheduler.timeout(() => {}, Infinity);
    scheduler.timeout(() => {}, 5).pause();
    scheduler.timeout(() => {}, 0).cancel();
    scheduler.timeout(() => {}, { until: Date.now() + 5000 }).cancel();
    const scope = scheduler.scope();
    scope.everyFrame(() => {});
    scope.frames(() => {}, 5);
    scope.pause();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('frames come at about 60 Hz', () => {
    // Past any frame that an earlier test left planned.
    vi.advanceTimersByTime(100);
    const timer = scheduler.everyFrame(() => {});
    vi.advanceTimersByTime(10_005);
    expect(timer.count).toBe(kind === 'with' ? 625 : 600);
  });

  test('a hidden page fires timers on time, draws no frame, and pauses the scopes that ask', () => {
    const shy = scheduler.scope({ whenHidden: 'pause' });
    const timers = [scheduler.timeout(() => {}, 3000), scheduler.frames(() => {}, 1), shy.timeout(() => {}, 3000)];
    setVisibility('hidden');
    vi.advanceTimersByTime(3000);
    expect(timers.map((timer) => timer.remaining)).toEqual([0, 1, 3000]);
    expect(timers[0]!.status).toBe('done');
    setVisibility('visible');
    vi.advanceTimersByTime(3020);
    expect(scheduler.size).toBe(0);
  });

  test('a timeout stands in when a visible page stops drawing', () => {
    drawing = false;
    const timer = scheduler.repeat(() => {}, 200, { times: 5 });
    const posted = vi.fn();
    scheduler.post(posted);
    vi.advanceTimersByTime(1000);
    expect([timer.count, posted.mock.calls.length]).toEqual([5, 1]);
  });

  test('a date notices a jump of the wall clock within a second', () => {
    const timer = scheduler.timeout(() => {}, { until: Date.now() + 600_000 });
    vi.advanceTimersByTime(5000);
    expect(frameRequests).toBe(0);
    vi.setSystemTime(Date.now() + 3_600_000);
    vi.advanceTimersByTime(1000);
    expect(timer.status).toBe('done');
  });

  test('now is live outside a wake and stands still in one, where posts keep to their budget', () => {
    let busy = 0;
    const read = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => read() + busy);
    const wakes: number[] = [];
    for (let index = 0; index < 12; index++) scheduler.post(() => (busy++, wakes.push(scheduler.now)));
    vi.advanceTimersByTime(100);
    expect([...new Set(wakes)].map((now) => wakes.filter((each) => each === now).length)).toEqual([5, 5, 2]);
    expect(scheduler.now).toBe(112);
  });

  test('it works where requestAnimationFrame throws, as in a nested worker', () => {
    vi.stubGlobal('requestAnimationFrame', () => fail('NotSupportedError'));
    const timers = [scheduler.timeout(() => {}, 10), scheduler.frames(() => {}, 3)];
    vi.advanceTimersByTime(100);
    expect(timers.map(({ status }) => status)).toEqual(['done', 'done']);
  });

  test("everyFrame's deltas are those of the frames' timestamps, however late the callbacks start", () => {
    // The clock looks for `cancelAnimationFrame` anew only when the timers are new.
    vi.useRealTimers();
    vi.useFakeTimers();
    let frames = 0;
    const firstAt = performance.now();
    vi.stubGlobal('cancelAnimationFrame', clearTimeout);
    vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) => {
      const timestamp = firstAt + 16 * ++frames;
      return setTimeout(() => callback(timestamp), timestamp + ((frames * 5) % 7) - performance.now());
    });
    const deltas: number[] = [];
    scheduler.everyFrame((delta) => deltas.push(Math.round(delta * 1000) / 1000));
    vi.advanceTimersByTime(170);
    expect(deltas).toEqual(Array(10).fill(16));
  });

  test('a live timer goes on when the fake timers are replaced', () => {
    const timer = scheduler.timeout(() => {}, 500);
    vi.advanceTimersByTime(100);
    expect(timer.remaining).toBeCloseTo(400);
    vi.useRealTimers();
    vi.useFakeTimers();
    if (kind === 'with') vi.stubGlobal('cancelAnimationFrame', clearTimeout);
    scheduler.timeout(() => {}, 50);
    vi.advanceTimersByTime(420);
    expect(timer.status).toBe('done');
  });
});
