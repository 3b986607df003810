import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertWithin, FRAME_MS, seededIntegers } from '../support/numbers.js';

/**
 * @typedef {(round: () => number, between?: () => void) => number} Time
 *   Repeats a round, which says how many operations it did, and gives the nanoseconds for one. `between` is not timed.
 * @typedef {(timers: import('./contenders.js').Timers, job: { count: number, scopes?: number }, time: Time) =>
 *   number | Promise<number>} Task
 */

const SPREAD_MS = 10_000;
const HOUR_MS = 3_600_000;
const DEBOUNCE_MS = 300;

let fired = 0;
function fire() {
  fired++;
}

function stepFrames({ step }, frames) {
  for (let frame = 0; frame < frames; frame++) step();
}

/** A `timeout` that deals its timers out among new scopes, or the contender's own when no scopes are asked for. */
function timeoutAcross(timers, scopes) {
  if (!scopes) return timers.timeout;
  const timeouts = Array.from({ length: scopes }, () => timers.scope().timeout);
  let next = 0;
  return (callback, delay) => timeouts[(next = (next + 1) % scopes)](callback, delay);
}

function scheduleAll(schedule, delays) {
  for (let index = 0; index < delays.length; index++) schedule(fire, delays[index]);
}

function usedBytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Steps past the last one-shot. The two spare frames are for peers that round a deadline up. */
function fireAll(timers, count) {
  fired = 0;
  stepFrames(timers, Math.round(SPREAD_MS / FRAME_MS) + 2);
  assertWithin('one-shots fired', fired, count);
}

/** @type {Record<string, Task>} */
export const tasks = {
  oneShots(timers, { count, scopes }, time) {
    const timeout = timeoutAcross(timers, scopes);
    const delays = seededIntegers(count, 1, SPREAD_MS);
    return time(() => {
      scheduleAll(timeout, delays);
      fireAll(timers, count);
      return count;
    });
  },

  quietFrame(timers, { count, scopes }, time) {
    const frames = 200;
    const { timeout, step } = timers;
    // A fast contender steps through many hours. The far timers are put off again, untimed, so they stay an hour away.
    const far = seededIntegers(count, HOUR_MS, HOUR_MS + SPREAD_MS);
    const farTimeout = timeoutAcross(timers, scopes);
    const handles = far.map((delay) => farTimeout(fire, delay));
    let waited = 0;
    const putOff = () => {
      if ((waited += frames * FRAME_MS) < HOUR_MS / 4) return;
      waited = 0;
      handles.forEach((handle, index) => {
        timers.cancel(handle);
        handles[index] = farTimeout(fire, far[index]);
      });
      step();
    };
    const round = () => {
      fired = 0;
      for (let frame = 0; frame < frames; frame++) {
        timeout(fire, 10);
        step();
      }
      assertWithin('timers fired', fired, frames);
      return frames;
    };
    return time(round, putOff);
  },

  repeats(timers, { count }, time) {
    const periods = seededIntegers(count, 100, 1000);
    scheduleAll(timers.repeat, periods);
    let frames = 0;
    let total = 0;
    const cost = time(() => {
      fired = 0;
      stepFrames(timers, 120);
      frames += 120;
      total += fired;
      return fired;
    });
    const dueBy = (frame) => periods.reduce((sum, period) => sum + Math.floor((frame * FRAME_MS) / period), 0);
    assertWithin('repeats fired', total, dueBy(frames - 2), dueBy(frames + 1));
    return cost;
  },

  async restart({ timeout, restart, step }, { count }, time) {
    let firstFiredAt;
    const settle = () => {
      firstFiredAt ??= performance.now();
      fired++;
    };
    const order = seededIntegers(count, 0, 1e9);
    const handles = order
      .map((place) => ({ place, handle: timeout(settle, DEBOUNCE_MS) }))
      .sort((first, second) => first.place - second.place)
      .map(({ handle }) => handle);
    // Frames pass between restarts, so a contender that puts off its work until the old deadline pays for it here.
    const perFrame = count / 10;
    let lastRoundAt;
    const cost = time(() => {
      for (let frame = 0; frame < 60; frame++) {
        if (frame === 50) lastRoundAt = performance.now();
        const first = (frame % 10) * perFrame;
        for (let index = first; index < first + perFrame; index++) restart(handles[index]);
        step?.();
      }
      return 60 * perFrame;
    });
    assertWithin('timers fired while being restarted', fired, 0);
    if (step) stepFrames({ step }, DEBOUNCE_MS / FRAME_MS + 2);
    else {
      for (let look = 0; fired < count && look < 500; look++) await sleep(20);
      assertWithin('ms from the last restart to the first call', firstFiredAt - lastRoundAt, DEBOUNCE_MS - 2, Infinity);
    }
    assertWithin('timers fired once left alone', fired, count);
    return cost;
  },

  tweens(timers, { count }, time) {
    const targets = Array.from({ length: count }, () => ({ x: 0.5 }));
    const durations = seededIntegers(count, HOUR_MS, 2 * HOUR_MS);
    targets.forEach((target, index) => timers.tween(target, 1e6, durations[index]));
    const cost = time(() => (stepFrames(timers, 10), 10));
    const before = targets.map(({ x }) => x);
    timers.step();
    assertWithin('tweens that moved in a frame', targets.filter(({ x }, index) => x > before[index]).length, count);
    return cost;
  },

  /** On real time, where each new timeout makes the clock ask whether anything needs frames. */
  besideEveryFrames(timers, { count, paused }, time) {
    const scope = timers.scope();
    for (let index = 0; index < 5 * count; index++) scope.everyFrame(fire);
    if (paused) scope.pause();
    // Each is earlier than the last, so each moves the next wake.
    const delays = Array.from({ length: count / 5 }, (_, index) => HOUR_MS - 1000 * index);
    let handles = [];
    const round = () => (handles = delays.map((delay) => timers.timeout(fire, delay))).length;
    const cancelAll = () => assertWithin('timeouts cancelled', handles.filter(timers.cancel).length, handles.length);
    return time(round, cancelAll);
  },

  memory(timers, { count }) {
    const delays = seededIntegers(count, 1, SPREAD_MS);
    // Small batches compile the code, but leave no large array or pool behind for the measured timers to move into.
    const batch = delays.slice(0, count / 100);
    for (let round = 0; round < 200; round++) {
      scheduleAll(timers.timeout, batch);
      fireAll(timers, batch.length);
    }
    const before = usedBytes();
    scheduleAll(timers.timeout, delays);
    timers.step();
    const after = usedBytes();
    const firedAtOnce = fired - batch.length;
    fireAll(timers, delays.length - firedAtOnce);
    return (after - before) / (count - firedAtOnce);
  },
};
