import { createBuff, createCooldown, restoreTimer, saveTimer } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';

describe('a timer', () => {
  test('keeps its length, its signal and its pauses', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.timeout(noter('due'), '10s');
    const { signal } = timer;
    clock.advance('6s');
    timer.pause();
    timer.sync({ remaining: '3.9s' });
    expect([timer.status, timer.progress, timer.signal === signal, signal.aborted]).toEqual([
      'paused',
      0.61,
      true,
      false,
    ]);
    timer.resume();
    clock.advance('5s');
    expect(log).toEqual(['due@9900']);
  });

  test('starts from idle or done, but does not end twice for one end', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.timeout(noter('due'), '1s', { autoStart: false });
    const lengths = [];
    for (const state of [
      { remaining: 400 },
      { remaining: -50 },
      { remaining: 2000 },
      { remaining: 100, duration: 500 },
    ]) {
      timer.sync(state);
      lengths.push(timer.duration);
      clock.advance('3s');
    }
    expect([lengths, log]).toEqual([
      [1000, 1000, 2000, 500],
      ['due@400', 'due@8000', 'due@9100'],
    ]);
  });

  test('counts overdue time, and stays a date if it was one', () => {
    const { scheduler, clock, log, note } = createWorld();
    scheduler.repeat(({ periods }) => note(periods), 100).sync({ remaining: -250 });
    clock.advance(50);
    const date = scheduler.timeout(() => note('date'), { until: clock.wallTime + 5000 });
    scheduler.pause();
    date.sync({ remaining: 1000 });
    clock.advance(1000);
    expect(log).toEqual(['3@0', '1@50', 'date@1050']);
  });

  test.each([-600_000, 600_000])('keeps the time left when the wall time turns out to be %d ms ahead', (lead) => {
    let isKnown = false;
    const { scheduler, clock, log, noter } = createWorld({
      getWallTime: () => (isKnown ? clock.wallTime + lead : null),
    });
    const date = scheduler.timeout(noter('date'), { until: clock.wallTime + lead + 1000 });
    date.sync({ remaining: '4s', duration: '7s' });
    date.extend('1s');
    clock.advance(200);
    isKnown = true;
    clock.advance(1800);
    expect([date.remaining, date.duration]).toEqual([3000, 8000]);
    clock.advance('1m');
    expect(log).toEqual(['date@5000']);
  });

  test.each([undefined, {}, { remaining: 'soon' }, { remaining: 5, duration: -1 }])(
    'refuses %j, and changes nothing',
    (state) => {
      const timer = createWorld().scheduler.timeout(() => {}, 100);
      expect(() => timer.sync(state as never)).toThrow(/^sync: (remaining|duration) must be/);
      expect(timer.remaining).toBe(100);
    },
  );
});

describe('a buff', () => {
  test('does not move for what it knew, gains no stack, and keeps its beat through a correction', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const buff = createBuff(scheduler, '10s', { maxStacks: 5, tick: '4s', onTick: noter('tick'), onEnd: noter('end') });
    buff.apply();
    clock.advance('6s');
    buff.sync({ remaining: '4s' });
    expect([buff.progress, buff.stacks]).toEqual([0.6, 1]);
    buff.sync({ remaining: '7s', stacks: 3 });
    expect([buff.progress, buff.stacks]).toEqual([0.3, 3]);
    clock.advance('10s');
    buff.sync({ remaining: -10 });
    clock.advance('1s');
    expect(log).toEqual(['tick@4000', 'tick@8000', 'tick@12000', 'end@13000']);
  });

  test('that was not going on ticks as from its start, and no stacks remove it', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const buff = createBuff(scheduler, '10s', { tick: '4s', onTick: noter('tick') });
    buff.sync({ remaining: '5s' });
    clock.advance('4s');
    buff.sync({ remaining: '1s', stacks: 0 });
    expect([log, buff.status]).toEqual([['tick@3000'], 'idle']);
  });

  test('that is taken up on a tick does not make that tick, however its period rounds', () => {
    const { scheduler, clock, log, noter } = createWorld();
    createBuff(scheduler, 50, { tick: 1000 / 60, onTick: noter('tick'), onEnd: noter('end') }).sync({ remaining: 0 });
    clock.advance(1);
    expect(log).toEqual(['end@0']);
  });
});

describe('a cooldown', () => {
  test('does not move when a lockout is repeated', () => {
    const { scheduler, clock } = createWorld();
    const cooldown = createCooldown(scheduler, '10s');
    cooldown.sync({ charges: 0, remaining: '25s' });
    clock.advance('10s');
    cooldown.sync({ charges: 0, remaining: '15s' });
    expect([cooldown.duration, cooldown.progress]).toEqual([25_000, 0.4]);
  });

  test.each([
    [-15_000, 2, 0],
    [-4000, 1, 6000],
  ])('with %d ms left of none, has %d charges', (remaining, charges, left) => {
    const cooldown = createCooldown(createWorld().scheduler, '10s', { maxCharges: 2 });
    cooldown.sync({ charges: 0, remaining });
    expect([cooldown.charges, cooldown.remaining]).toEqual([charges, left]);
  });

  function withUses() {
    const world = createWorld();
    const cooldown = createCooldown(world.scheduler, '10s', { maxCharges: 4 });
    for (const duration of [1000, undefined, 3000, undefined]) cooldown.trigger({ duration });
    return { ...world, cooldown };
  }

  test("gives a use's own duration to that use alone, across a save too", () => {
    const { scheduler, clock, log, note } = createWorld();
    const cooldown = createCooldown(scheduler, '10s', { maxCharges: 4 });
    restoreTimer(cooldown, JSON.parse(JSON.stringify(saveTimer(withUses().cooldown))));
    cooldown.subscribe(() => note(cooldown.charges));
    clock.advance('1m');
    cooldown.trigger();
    expect([log.slice(0, 4), cooldown.remaining]).toEqual([['1@1000', '2@11000', '3@14000', '4@24000'], 10_000]);
  });

  test('forgets the duration of a use whose charge is taken away', () => {
    const { cooldown } = withUses();
    cooldown.configure({ maxCharges: 1 });
    cooldown.configure({ maxCharges: 4 });
    cooldown.reduce('12s');
    expect([cooldown.charges, cooldown.remaining]).toEqual([2, 9000]);
  });

  test('refunds through those durations', () => {
    const { cooldown } = withUses();
    cooldown.reduce('12s');
    expect([cooldown.charges, cooldown.remaining]).toEqual([2, 2000]);
    expect(() => cooldown.trigger({ duration: -1 })).toThrow('trigger: duration must be');
  });
});
