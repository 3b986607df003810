import type { Timer } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';

test('a counted repeat that is cancelled makes no further call', () => {
  const { scheduler, clock, log, noter } = createWorld();
  const timer = scheduler.repeat(noter('call'), '2s', { times: 3, onDone: noter('done') });
  clock.advance(3000);
  expect([timer.cancel(), timer.cancel()]).toEqual([true, false]);
  clock.advance(9000);
  expect(log).toEqual(['call@2000']);
});

test('a repeat does not drift on frames that miss its grid', () => {
  const { scheduler, clock } = createWorld();
  let calls = 0;
  scheduler.repeat(() => calls++, 100);
  for (let frame = 0; frame < 600; frame++) clock.step(16.7);
  expect(calls).toBe(100);
});

test('a repeat can cancel itself', () => {
  const { scheduler, clock, log, note } = createWorld();
  scheduler.repeat((timer) => (note(timer.count), timer.count === 3 && timer.cancel()), 10);
  clock.advance(100);
  expect(log).toEqual(['1@10', '2@20', '3@30']);
});

test('an immediate call comes at the next wake and counts; the last call sees done, and onDone follows', () => {
  const { scheduler, clock, log, note, noter } = createWorld();
  scheduler.repeat((timer) => note(timer.status), 100, { immediate: true, times: 2, onDone: noter('onDone') });
  clock.step(10);
  clock.advance(500);
  expect(log).toEqual(['running@10', 'done@100', 'onDone@100']);
});

describe('coalesce', () => {
  test('a gap gives one call, and the grid holds', () => {
    const { scheduler, clock, log, note } = createWorld();
    scheduler.repeat((timer) => note(`${timer.periods} of ${timer.count}`), 1500);
    clock.step(10_000);
    clock.advance(500);
    expect(log).toEqual(['6 of 6@10000', '1 of 7@10500']);
  });

  test.each([
    ['8h', 288_000],
    ['36500d', 31_536_000_000],
  ] as const)('an absence of %s is one call, without walking its periods', (gap, periods) => {
    const { scheduler, clock } = createWorld();
    const calls: number[] = [];
    scheduler.repeat((timer) => calls.push(timer.periods), 100);
    clock.step(gap);
    expect(calls).toEqual([periods]);
  });

  test('it never exceeds times', () => {
    const { scheduler, clock, log, note } = createWorld();
    scheduler.repeat((timer) => note(`${timer.periods} ${timer.status}`), 10, { times: 3, mode: 'coalesce' });
    clock.step(1000);
    expect(log).toEqual(['3 done@1000']);
  });
});

describe('burst', () => {
  test('each period is a call, in order with other timers', () => {
    const { scheduler, clock, log, noter } = createWorld();
    scheduler.repeat(noter('tick'), 100, { times: 3 });
    scheduler.timeout(noter('between'), 250);
    clock.step(1000);
    expect(log).toEqual(['tick@1000', 'tick@1000', 'between@1000', 'tick@1000']);
  });

  test('a wake makes 1,000 calls at most, and the rest are owed', () => {
    const { scheduler, clock } = createWorld();
    const timer = scheduler.repeat(() => {}, 1, { mode: 'burst' });
    const counts = [2500, 0, 0, 0].map((ms) => (clock.step(ms), timer.count));
    expect(counts).toEqual([1000, 2000, 2500, 2500]);
  });
});

describe('gap', () => {
  test('polls never overlap', async () => {
    const { scheduler, clock, log, note } = createWorld();
    scheduler.repeat(() => (note('poll'), scheduler.wait(2500)), 1000, { mode: 'gap' });
    await clock.advanceAsync(8000);
    expect(log).toEqual(['poll@1000', 'poll@4500', 'poll@8000']);
  });

  test('it is done only after its last promise', async () => {
    const { scheduler, clock, log, note, noter } = createWorld();
    scheduler.repeat((timer) => (note(timer.status), scheduler.wait(50)), 10, {
      mode: 'gap',
      times: 1,
      onDone: noter('done'),
    });
    await clock.advanceAsync(100);
    expect(log).toEqual(['running@10', 'done@60']);
  });

  test('restart aborts the signal and does not wait; the old promise is ignored', async () => {
    const { scheduler, clock, log, note } = createWorld();
    const timer = scheduler.repeat(() => (note('poll'), scheduler.wait(1000)), 100, { mode: 'gap' });
    await clock.advanceAsync(500);
    const { signal } = timer;
    timer.restart();
    await clock.advanceAsync(1200);
    expect([log, signal.aborted]).toEqual([['poll@100', 'poll@600', 'poll@1700'], true]);
  });

  test('onDone waits while the timer is paused', async () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.repeat(() => scheduler.wait(50), 10, { mode: 'gap', times: 1, onDone: noter('done') });
    await clock.advanceAsync(20);
    timer.pause();
    await clock.advanceAsync(180);
    timer.resume();
    await clock.advanceAsync(100);
    expect(log).toEqual(['done@200']);
  });
});

test.each<[string, 'gap' | 'coalesce', (timer: Timer) => unknown]>([
  ['restart', 'gap', (timer) => timer.restart('30s')],
  ['restart', 'coalesce', (timer) => timer.restart('30s')],
  ['replace', 'gap', (timer) => timer.replace({ delay: '30s' })],
  ['restart after an await', 'gap', (timer) => Promise.resolve().then(() => timer.restart('30s'))],
])(
  'a %s in the own call of an immediate %s repeat waits a period; one from outside does not',
  async (_, mode, backOff) => {
    const { scheduler, clock, log, note } = createWorld();
    const poll = scheduler.repeat((timer) => (note('poll'), backOff(timer)), '1s', { mode, immediate: true });
    await clock.advanceAsync('40s');
    poll.restart();
    await clock.advanceAsync('1s');
    expect(log).toEqual(['poll@0', 'poll@30000', 'poll@40000']);
  },
);
