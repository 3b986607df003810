import { getEventListeners } from 'node:events';
import { describe, expect, test } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

test('waits give true when due and false when aborted, and leave no listener', async () => {
  const { scheduler, clock, log, note } = createWorld();
  const controller = new AbortController();
  const { signal } = controller;
  scheduler.timeout(() => controller.abort(), 6000);
  void (async () => {
    for (const delay of [2000, 2000, 5000]) note(await scheduler.wait(delay, { signal }));
  })();
  await clock.advanceAsync(10_000);
  expect([log, getEventListeners(signal, 'abort')]).toEqual([['true@2000', 'true@4000', 'false@6000'], []]);
});

test.each(['clear', 'dispose'] as const)('%s settles every kind of wait', async (end) => {
  const { scheduler } = createWorld();
  const waits = [
    scheduler.wait(Infinity),
    scheduler.waitFrames(5),
    scheduler.scope().waitFor(() => false, { timeout: 5 }),
  ];
  expect(scheduler.size).toBe(3);
  scheduler[end]();
  expect([await Promise.all(waits), scheduler.size]).toEqual([[false, false, false], 0]);
});

test('waitFrames counts frames; waitFor tests each frame, times out, and reports a throw', async () => {
  const { scheduler, clock, log, note, errors } = createWorld({ frameMs: 10 });
  void scheduler.waitFrames(3).then((result) => note(`frames ${result}`));
  void scheduler.waitFor(() => scheduler.now > 45, { timeout: 500 }).then((result) => note(`passes ${result}`));
  void scheduler.waitFor(() => false, { timeout: 75 }).then((result) => note(`times out ${result}`));
  void scheduler.waitFor(() => fail()).then((result) => note(`throws ${result}`));
  await clock.advanceAsync(100);
  expect(log).toEqual(['throws false@10', 'frames true@30', 'passes true@50', 'times out false@75']);
  expect([errors.length, scheduler.size]).toEqual([1, 0]);
});

test('a loop of zero waits lets time pass', async () => {
  const { scheduler, clock } = createWorld({ frameMs: 10 });
  let turns = 0;
  void (async () => {
    while (await scheduler.wait(0)) turns++;
  })();
  await clock.advanceAsync(100);
  expect(turns).toBe(11);
});

describe('waits that are born cancelled', () => {
  const deadOwners = {
    scope() {
      const { scheduler } = createWorld();
      scheduler.dispose();
      return () => scheduler.wait(5);
    },
    signal() {
      const signal = AbortSignal.abort();
      return () => createWorld().scheduler.waitFrames(5, { signal });
    },
  };

  test.each(['scope', 'signal'] as const)('on one %s, the 100th in a row rejects', async (owner) => {
    const wait = deadOwners[owner]();
    let begun = 0;
    const spin = async () => {
      while (++begun < 1000) await wait();
    };
    await expect(spin()).rejects.toThrow('End the loop when a wait gives false');
    expect(begun).toBe(100);
  });

  test('any number side by side give false', async () => {
    expect(new Set(await Promise.all(Array.from({ length: 1000 }, deadOwners.scope())))).toEqual(new Set([false]));
  });

  test.each([setTimeout, setImmediate])('a turn of the event loop starts the count again', async (turn) => {
    const wait = deadOwners.scope();
    for (let count = 1; count <= 300; count++) {
      expect(await wait()).toBe(false);
      if (count % 40 === 0) await new Promise((resolve) => turn(resolve));
    }
  });
});

test("waitFor's timeout tests once more, since a hidden page has no frames", async () => {
  const { scheduler, clock } = createWorld();
  clock.hidden = true;
  const waits = [50, 150].map((time) => scheduler.waitFor(() => scheduler.now >= time, { timeout: 100 }));
  clock.advance(200);
  expect(await Promise.all(waits)).toEqual([true, false]);
});
