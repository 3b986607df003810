import { createEngineClock, createScheduler } from 'tickloom/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let page: EventTarget;
let log: string[];
const requestFrame = vi.fn();

const setVisibility = (visibilityState: string) =>
  Object.assign(page, { visibilityState }).dispatchEvent(new Event('visibilitychange'));

function createGame() {
  const clock = createEngineClock();
  const world = createScheduler({ clock });
  const start = Date.now();
  const noter = (name: string) => () => void log.push(`${name}@${Date.now() - start}`);
  /** Frames of 10 ms, in which the engine's time runs at this speed. */
  function play(frames: number, speed = 1) {
    for (let frame = 0; frame < frames; frame++) {
      vi.advanceTimersByTime(10);
      clock.step(10 * speed);
    }
  }
  return { clock, world, noter, play };
}

beforeEach(() => {
  vi.useFakeTimers();
  log = [];
  vi.stubGlobal('document', (page = new EventTarget()));
  vi.stubGlobal('requestAnimationFrame', requestFrame);
  setVisibility('visible');
});

afterEach(() => {
  expect([requestFrame.mock.calls, vi.getTimerCount()]).toEqual([[], 0]);
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('on a visible page, frames and time come from step alone', () => {
  const { world, noter, play } = createGame();
  world.timeout(noter('timeout'), 100);
  world.frames(noter('frames'), 3);
  vi.advanceTimersByTime(1000);
  play(10, 2);
  expect([log, world.now]).toEqual([['frames@1030', 'timeout@1050'], 200]);
});

test.each([
  [5016, 5016],
  [16, 5000],
])('a hidden page runs on timeouts, and a first step of %d after it ends at %d', (delta, end) => {
  const { clock, world, noter } = createGame();
  const paused = world.scope({ whenHidden: 'pause' });
  world.repeat(noter('tick'), 2000, { times: 2 });
  world.frames(noter('frame'), 1);
  setVisibility('hidden');
  vi.advanceTimersByTime(5000);
  setVisibility('visible');
  clock.step(delta);
  expect([log, world.now, paused.now]).toEqual([['tick@2000', 'tick@4000', 'frame@5000'], end, end - 5000]);
  clock.step(16);
  expect(world.now).toBe(end + 16);
});

test("dates and real time follow the host's time at any speed, and go on when the steps stop", () => {
  const { world, noter, play } = createGame();
  const real = world.scope({ realTime: true });
  world.timeout(noter('date'), { until: Date.now() + 95 });
  real.timeout(noter('real'), 195);
  real.frames(noter('frames'), 2);
  world.timeout(noter('late date'), { until: Date.now() + 2000 });
  play(30, 5);
  vi.advanceTimersByTime(5000);
  expect(log).toEqual(['frames@20', 'date@95', 'real@195', 'late date@2000']);
});

test('a bad delta, or a step from a callback, is an error', () => {
  const { clock, world } = createGame();
  expect(() => clock.step(NaN)).toThrow('step: deltaMs must be a duration');
  createScheduler({ clock, onError: (error) => log.push(String(error)) }).post(() => clock.step(1));
  clock.step(5);
  expect([log, world.now]).toEqual([[expect.stringContaining('cannot be moved from inside')], 5]);
});
