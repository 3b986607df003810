import { getEventListeners } from 'node:events';
import { createCooldown, createSequence, type Scheduler, startRoutine } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld, START } from '../support/world.ts';
import { measureLeaks } from './memory.ts';

const MILLION = 1_000_000;
/** Live at once: enough to use every part of the queue. */
const BATCH = 1000;
/** The smallest leak there can be, one pointer for each piece of work, is four times this. */
const FLAT = 1;
const FAR = 1e12;

/** A scheduler that outlives the work, with a timer that keeps its queue in use. */
function createBusyWorld() {
  const world = createWorld();
  world.scheduler.timeout(() => {}, FAR);
  return world;
}

describe('memory', () => {
  test('the measure sees callbacks that are kept', async () => {
    const { scheduler } = createBusyWorld();
    const { survivors, bytesEach } = await measureLeaks(11_000, (pieces, track) => {
      for (let piece = 0; piece < pieces; piece++)
        scheduler.timeout(
          track(() => {}),
          FAR,
        );
    });
    expect(survivors).toBe(1000);
    expect(bytesEach).toBeGreaterThan(FLAT);
    scheduler.clear();
  });

  test('1,000,000 cancelled timers of every kind leave it flat, and their callbacks are collected', async () => {
    const { scheduler, clock } = createBusyWorld();
    const { signal } = new AbortController();
    const KINDS: ((callback: () => void, length: number) => { cancel(): unknown })[] = [
      (callback, length) => scheduler.timeout(callback, length),
      (callback, length) => scheduler.timeout(callback, length, { signal }),
      (callback, length) => scheduler.timeout(callback, { until: START + FAR + length }),
      (callback, length) => scheduler.repeat(callback, length),
      (callback, length) => scheduler.frames(callback, length),
      (callback) => scheduler.everyFrame(callback),
      (callback, length) => {
        const sequence = createSequence(scheduler, [{ at: length, run: callback }]);
        sequence.start();
        return sequence;
      },
    ];
    const result = await measureLeaks(MILLION, (pieces, track) => {
      for (let batch = 0; batch < pieces / BATCH; batch++) {
        const timers = Array.from({ length: BATCH }, (_, index) =>
          KINDS[index % KINDS.length]!(
            track(() => {}),
            2 + index ** 3,
          ),
        );
        clock.step(1);
        for (const timer of timers) timer.cancel();
      }
    });
    expect(result).toMatchObject({ tracked: MILLION, survivors: 0 });
    expect(result.bytesEach).toBeLessThan(FLAT);
    expect([scheduler.size, getEventListeners(signal, 'abort')]).toEqual([1, []]);
  });

  test('1,000,000 waits, ended by abort, clear or dispose, leave it flat and are collected', async () => {
    const { scheduler, clock } = createBusyWorld();
    const lasting = { scope: scheduler.scope(), controller: new AbortController() };
    let cancelled = 0;
    const result = await measureLeaks(MILLION, async (pieces, track) => {
      for (let batch = 0; batch < pieces / BATCH; batch++) {
        const ending = (['abort', 'clear', 'dispose'] as const)[batch % 3]!;
        const scope = ending === 'dispose' ? scheduler.scope() : lasting.scope;
        const controller = ending === 'abort' ? new AbortController() : lasting.controller;
        const options = { signal: controller.signal };
        const waits = Array.from({ length: BATCH }, (_, index) => {
          if (index % 10 === 0)
            return scope.waitFor(
              track(() => false),
              { ...options, timeout: FAR },
            );
          return track(index % 10 === 1 ? scope.waitFrames(9, options) : scope.wait(2 + index ** 3, options));
        });
        clock.step(1);
        if (ending === 'abort') controller.abort();
        else scope[ending]();
        cancelled += (await Promise.all(waits)).filter((isDue) => !isDue).length;
      }
    });
    expect(cancelled).toBe(MILLION);
    expect(result).toMatchObject({ tracked: MILLION, survivors: 0 });
    expect(result.bytesEach).toBeLessThan(FLAT);
    expect([scheduler.size, getEventListeners(lasting.controller.signal, 'abort')]).toEqual([1, []]);
  });

  test('disposed scopes let go of their cooldowns, routines and listeners, though a shared cooldown lives on', async () => {
    const { scheduler, clock } = createBusyWorld();
    const global = createCooldown(scheduler, FAR);
    const furnish = (scope: Scheduler, callback: () => void) => {
      scope.subscribe(callback);
      scope.post(callback);
      createCooldown(scope, 100, { shared: [global], onReady: callback }).trigger({ shared: false });
      startRoutine(scope, async () => callback());
      return scope;
    };
    const result = await measureLeaks(20_000, (pieces, track) => {
      for (let piece = 0; piece < pieces; piece++)
        furnish(
          scheduler.scope({ whenHidden: 'pause' }),
          track(() => {}),
        ).dispose();
      clock.step();
    });
    expect(result).toMatchObject({ tracked: 20_000, survivors: 0 });
    expect([scheduler.size, global.ready]).toEqual([1, true]);
  });
});
