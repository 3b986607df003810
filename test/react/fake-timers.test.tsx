import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import {
  createDebounced,
  createManualClock,
  createScheduler,
  useCountdown,
  useFrameTimer,
  useRepeat,
  useTimeout,
} from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => void vi.useFakeTimers());

const advance = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

function mountTimeout(delay: any) {
  const callback = vi.fn();
  return { calls: () => callback.mock.calls.length, ...renderHook(() => useTimeout(callback, delay)) };
}

test.each([1, 15, 20, 1000, 3_600_000])('a timeout of %d fires at that very millisecond', (delay) => {
  const { calls } = mountTimeout(delay);
  advance(delay - 1);
  const before = calls();
  advance(1);
  expect([before, calls(), vi.getTimerCount()]).toEqual([0, 1, 0]);
});

test.each(['runOnlyPendingTimers', 'advanceTimersToNextTimer', 'runAllTimers'] as const)(
  '%s reaches a timeout, and one that was restarted',
  (run) => {
    const { calls, result } = mountTimeout(1000);
    advance(400);
    result.current.restart();
    const start = Date.now();
    vi[run]();
    expect([calls(), Date.now() - start]).toEqual([1, 1000]);
  },
);

test('the next timer is a debounce’s true end, and never one that was cancelled', () => {
  const scheduler = createScheduler();
  const callback = vi.fn();
  const debounced = createDebounced(scheduler, callback, 1000);
  const cancelled = scheduler.timeout(() => {}, 700);
  debounced();
  advance(400);
  debounced();
  cancelled.cancel();
  vi.advanceTimersToNextTimer();
  expect([callback.mock.calls.length, scheduler.now]).toEqual([1, 1400]);
});

test('whatever is restarted, cancelled or scaled, each next timer is one that falls due then', () => {
  const step = fc.record({
    index: fc.nat(39),
    delay: fc.oneof(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 1e6 })),
    act: fc.nat(9),
  });
  const property = fc.property(fc.array(step, { minLength: 100 }), (steps) => {
    const root = createScheduler();
    const scopes = [root, root.scope({ timeScale: 0.5 })];
    const dueAt = new Map<number, number>();
    const fired: number[] = [];
    const timers = Array.from({ length: 40 }, (_, index) =>
      scopes[index % 2]!.timeout(() => fired.push(index), 0, { autoStart: false }),
    );
    for (const { index, delay, act } of steps) {
      if (act < 7) {
        timers[index]!.restart(delay);
        dueAt.set(index, root.now + delay * (1 + (index % 2)));
      } else if (act === 7) {
        timers[index]!.cancel();
        dueAt.delete(index);
      } else if (dueAt.size > 0) {
        const next = Math.min(...dueAt.values());
        const due = [...dueAt.keys()].filter((each) => dueAt.get(each) === next && dueAt.delete(each));
        vi.advanceTimersToNextTimer();
        expect([root.now, fired.splice(0).sort()]).toEqual([next, due.sort()]);
      }
    }
    root.dispose();
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a timeout of 0 fires with no time passed', () => {
  const { calls } = mountTimeout(0);
  advance(0);
  expect(calls()).toBe(1);
});

test('a short repeat, a countdown and frames are all exact side by side', () => {
  const { result } = renderHook(() => ({
    repeat: useRepeat(() => {}, 5),
    frames: useFrameTimer(() => {}, 2, { times: Infinity }),
    countdown: useCountdown('5s'),
  }));
  advance(2000);
  const { repeat, frames, countdown } = result.current;
  expect([repeat.count, frames.count, countdown.seconds]).toEqual([400, 62, 3]);
});

test.each([3, 24 * 365])('runAllTimers reaches a date %d hours off', (hours) => {
  const until = Date.now() + hours * 3_600_000;
  const { calls } = mountTimeout({ until });
  vi.runAllTimers();
  expect([calls(), Date.now()]).toEqual([1, until]);
});

test.each<[string, () => unknown]>([
  ['clearAllTimers', () => vi.clearAllTimers()],
  ['a second useFakeTimers', () => vi.useFakeTimers()],
  ['real and fake timers again', () => vi.useRealTimers().useFakeTimers()],
])('with a timer and a frame pending across %s, later ones fire', (_, upset) => {
  const scheduler = createScheduler();
  scheduler.timeout(() => {}, 500);
  scheduler.everyFrame(() => {});
  advance(100);
  upset();
  const { calls } = mountTimeout(1000);
  const frames = scheduler.frames(() => {}, 3);
  advance(1000);
  expect([calls(), frames.status]).toEqual([1, 'done']);
  scheduler.dispose();
});

test('a spy on setTimeout does not hide the fake timers', () => {
  const fake = setTimeout;
  vi.stubGlobal('setTimeout', (callback: () => void, delay: number) => fake(callback, delay));
  const { calls } = mountTimeout(1000);
  advance(1000);
  vi.unstubAllGlobals();
  expect(calls()).toBe(1);
});

test('the methods of a manual clock work apart from it', async () => {
  vi.useRealTimers();
  for (const clock of [createTestClock(), createManualClock()]) {
    const { advance, step } = clock;
    const scheduler = createScheduler({ clock });
    await advance(100);
    await step(5);
    expect(scheduler.now).toBe(105);
  }
});

test('frames follow fakes of `performance` and `requestAnimationFrame` alone, and real time again after them', async () => {
  const scheduler = createScheduler();
  vi.useRealTimers();
  scheduler.timeout(() => {}, 1).cancel();
  vi.useFakeTimers({ toFake: ['performance', 'requestAnimationFrame', 'cancelAnimationFrame'] });
  const deltas: number[] = [];
  const loop = scheduler.everyFrame((delta) => deltas.push(Math.round(delta)));
  advance(48);
  loop.cancel();
  expect([deltas.slice(1), vi.getTimerCount()]).toEqual([[16, 16], 0]);
  vi.useRealTimers();
  const start = performance.now();
  const timer = scheduler.timeout(() => {}, '1h');
  await expect.poll(() => timer.elapsed).toBeGreaterThan(0);
  expect(timer.elapsed).toBeLessThanOrEqual(performance.now() - start);
  timer.cancel();
});
