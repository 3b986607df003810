import { type Routine, startRoutine } from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

function sleeper() {
  const world = createWorld();
  const routine = startRoutine(world.scheduler, async ({ sleep, signal }) => {
    try {
      world.note('begin');
      await sleep(100);
      world.note('woke');
    } finally {
      world.note(`finally ${signal.aborted}`);
    }
  });
  return { ...world, routine };
}

test('it begins at the next wake, and sleeps for time, frames and tests', async () => {
  const { scheduler, clock, log, note } = createWorld({ frameMs: 10 });
  const routine = startRoutine(scheduler, async ({ sleep, sleepFrames, sleepUntil }) => {
    note(await sleep(25));
    note(await sleepFrames(2));
    note(await sleepUntil(() => scheduler.now >= 70));
    note(await sleepUntil(() => false, { timeout: 15 }));
  });
  await clock.advanceAsync(50);
  expect(scheduler.size).toBe(1);
  await clock.advanceAsync(50);
  expect([log, routine.status, scheduler.size]).toEqual([['true@25', 'true@40', 'true@70', 'false@85'], 'done', 0]);
});

test.each(['cancel', 'clear', 'dispose'] as const)(
  '%s stops the script at its sleep, and reports nothing',
  async (how) => {
    const { scheduler, clock, log, errors, routine } = sleeper();
    await clock.advanceAsync(40);
    if (how === 'cancel') routine.cancel();
    else scheduler[how]();
    await clock.advanceAsync(500);
    expect([log, errors]).toEqual([['begin@0', 'finally true@40'], []]);
  },
);

test('a cancel later in the wake that ended the sleep still stops it', async () => {
  const { scheduler, clock, log, routine } = sleeper();
  await clock.advanceAsync(0);
  scheduler.timeout(() => routine.cancel(), 100);
  await clock.advanceAsync(500);
  expect(log).toEqual(['begin@0', 'finally true@100']);
});

test('so does a cancel from another script that woke in the same wake', async () => {
  const { scheduler, clock, log, note } = createWorld();
  const duel: Routine[] = [0, 1].map((self) =>
    startRoutine(scheduler, async ({ sleep }) => {
      await sleep(100);
      note(self);
      duel[1 - self]!.cancel();
    }),
  );
  await clock.advanceAsync(500);
  expect(log).toEqual(['0@100']);
});

test('restart ends the old run before the new one begins', async () => {
  const { clock, log, routine } = sleeper();
  await clock.advanceAsync(40);
  routine.restart();
  await clock.advanceAsync(500);
  expect(log).toEqual(['begin@0', 'finally true@40', 'begin@40', 'woke@140', 'finally false@140']);
});

test('a pause holds its sleep', async () => {
  const { clock, log, routine } = sleeper();
  await clock.advanceAsync(40);
  routine.pause();
  await clock.advanceAsync(1000);
  routine.resume();
  await clock.advanceAsync(1000);
  expect(log[1]).toBe('woke@1100');
});

test('one cancelled before its first wake never runs', async () => {
  const { clock, log, routine } = sleeper();
  routine.cancel();
  await clock.advanceAsync(500);
  expect(log).toEqual([]);
});

test('other errors go to onError, and sleeps that lost a race end with the script', async () => {
  const { scheduler, clock, errors } = createWorld();
  startRoutine(scheduler, ({ sleep }) => Promise.race([sleep(5), sleep('1h')]).then(() => fail()), { label: 'script' });
  await clock.advanceAsync(10);
  expect([errors, scheduler.size]).toEqual([[{ error: new Error('boom'), label: 'script' }], 0]);
});

test('a script that swallows its cancel is reported, and does not freeze the page', async () => {
  const { scheduler, clock, errors } = createWorld();
  const routine = startRoutine(scheduler, async ({ sleep }) => {
    for (;;) await sleep(10).catch(() => {});
  });
  await clock.advanceAsync(5);
  routine.cancel();
  await clock.advanceAsync(5);
  expect(errors.map(({ error }) => error.message)).toEqual([expect.stringContaining('Rethrow it')]);
});

test('sleeps with fromLast keep to their grid through late frames, and a pause shifts it', async () => {
  const { scheduler, clock, log, noter } = createWorld();
  const routine = startRoutine(scheduler, async ({ sleep }) => {
    for (;;) await sleep(100, { fromLast: true }).then(noter('beat'));
  });
  for (const ms of [0, 130, 80, 95, 0]) {
    clock.step(ms);
    await clock.advanceAsync(0);
  }
  routine.pause();
  await clock.advanceAsync(1000);
  routine.resume();
  await clock.advanceAsync(100);
  expect(log).toEqual(['beat@130', 'beat@210', 'beat@305', 'beat@1400']);
});
