import { type CooldownOptions, createCooldown, restoreTimer, saveTimer } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';

function spent(charges: number, options?: CooldownOptions) {
  const world = createWorld();
  const cooldown = createCooldown(world.scheduler, 1000, {
    maxCharges: charges,
    onReady: world.noter('ready'),
    ...options,
  });
  while (cooldown.trigger());
  return { ...world, cooldown };
}

test('charges refill one after another', () => {
  const { scheduler, clock, log, note } = createWorld();
  const cooldown = createCooldown(scheduler, 10_000, { maxCharges: 2 });
  expect(cooldown).toMatchObject({ status: 'idle', progress: 1, remaining: 0, ready: true, readyIn: 0, charges: 2 });
  cooldown.subscribe(() => note(cooldown.charges));
  cooldown.trigger();
  clock.advance(1000);
  expect([cooldown.trigger(), cooldown.trigger(), cooldown.readyIn]).toEqual([true, false, 9000]);
  clock.advance(30_000);
  expect(log).toEqual(['1@0', '0@1000', '1@10000', '2@20000']);
});

test('a new rate keeps progress', () => {
  const { clock, log, cooldown } = spent(1);
  clock.advance(400);
  cooldown.rate = 2;
  expect(cooldown).toMatchObject({ duration: 500, elapsed: 200, remaining: 300, progress: 0.4 });
  clock.advance(1000);
  expect(log).toEqual(['ready@700']);
});

test('reduce acts at once, and overflows into the next charges', () => {
  const { cooldown } = spent(4);
  cooldown.reduce(2300);
  expect(cooldown).toMatchObject({ charges: 2, remaining: 700 });
  cooldown.reduce('1h');
  expect(cooldown).toMatchObject({ charges: 4, status: 'idle' });
});

test('configure keeps the time served', () => {
  const { clock, cooldown } = spent(1);
  clock.advance(400);
  cooldown.configure({ duration: 600, maxCharges: 3 });
  expect(cooldown).toMatchObject({ charges: 0, remaining: 200 });
  cooldown.configure({ duration: 100 });
  clock.advance(0);
  expect(cooldown).toMatchObject({ charges: 1, remaining: 100 });
  cooldown.configure({ maxCharges: 1 });
  expect(cooldown).toMatchObject({ charges: 1, status: 'idle' });
});

test("sync takes the server's word, even for longer than a charge takes", () => {
  const { clock, cooldown } = spent(3);
  cooldown.sync({ charges: 1, remaining: '5s' });
  clock.advance(5500);
  expect(cooldown).toMatchObject({ charges: 2, remaining: 500 });
});

test('at a duration of 0, charges return at the next wake', () => {
  const { scheduler, clock } = createWorld();
  const cooldown = createCooldown(scheduler, 0, { maxCharges: 2 });
  expect([1, 2, 3].map(() => cooldown.trigger())).toEqual([true, true, false]);
  clock.step(0);
  expect(cooldown.charges).toBe(2);
});

describe('shared cooldowns', () => {
  function bar() {
    const world = createWorld();
    const global = createCooldown(world.scheduler, 1500);
    const skill = (name: string, duration: number) =>
      createCooldown(world.scheduler, duration, { shared: [global], onReady: world.noter(name) });
    return { ...world, global, fire: skill('fire', 500), frost: skill('frost', 4000) };
  }

  test('one trigger blocks all that share, and each hears when it is ready', () => {
    const { clock, log, note, fire, frost } = bar();
    fire.subscribe(() => note(`heard ${fire.ready}`));
    frost.trigger();
    expect([fire.trigger(), fire.charges, fire.readyIn, frost.readyIn]).toEqual([false, 1, 1500, 4000]);
    clock.advance(5000);
    expect(log).toEqual(['heard false@0', 'heard true@1500', 'fire@1500', 'frost@4000']);
  });

  test('shared: false neither checks nor triggers them', () => {
    const { global, fire, frost } = bar();
    expect([fire.trigger({ shared: false }), global.ready]).toEqual([true, true]);
    global.trigger();
    expect(frost.trigger({ shared: false })).toBe(true);
  });

  test('one reached by two ways is spent once', () => {
    const { scheduler } = createWorld();
    const group = createCooldown(scheduler, 10, { maxCharges: 3 });
    createCooldown(scheduler, 10, { shared: [group, createCooldown(scheduler, 10, { shared: [group] })] }).trigger();
    expect(group.charges).toBe(2);
  });

  test('a disposed one hears no more, and spends nothing', () => {
    const { clock, log, noter, global, fire } = bar();
    fire.dispose();
    fire.subscribe(noter('heard'));
    expect([fire.trigger(), global.trigger()]).toEqual([false, true]);
    clock.advance(5000);
    expect(log).toEqual(['frost@1500']);
  });
});

describe('onReady', () => {
  test.each(['reset', 'clear'])('after a %s outside a wake, it comes at the next', (how) => {
    const { scheduler, clock, log, cooldown } = spent(2);
    if (how === 'reset') cooldown.reset();
    else scheduler.clear();
    expect([cooldown.charges, log]).toEqual([2, []]);
    clock.step(5);
    expect(log).toEqual(['ready@5']);
  });

  test('it is left out if the cooldown is no longer ready', () => {
    const { clock, log, cooldown } = spent(1);
    cooldown.reset();
    cooldown.trigger();
    clock.step(5);
    expect(log).toEqual([]);
  });

  test('after a reset in a callback, it comes in that wake, after the callback', () => {
    const { scheduler, clock, log, note, cooldown } = spent(1);
    scheduler.timeout(() => (cooldown.reset(), note('reset')), 5);
    clock.step(10);
    expect(log).toEqual(['reset@10', 'ready@10']);
  });

  test('one that triggers spends only the charges that a gap has earned', () => {
    const { clock, log, note, cooldown } = spent(2, { onReady: () => note(cooldown.trigger()) });
    clock.step('1h');
    expect([log.length, cooldown.charges, cooldown.remaining]).toEqual([2, 0, 1000]);
  });

  test('one that triggers and resets runs once a wake', () => {
    const { clock, log, note, cooldown } = spent(1, { onReady: () => (note(cooldown.trigger()), cooldown.reset()) });
    clock.step(1000);
    clock.step(1);
    expect(log).toEqual(['true@1000', 'true@1001']);
  });
});

test.each<[string, (cooldown: any, scheduler: any) => unknown]>([
  ['cooldown: rate', (cooldown) => (cooldown.rate = 0)],
  ['reduce: by', (cooldown) => cooldown.reduce(-1)],
  ['configure: maxCharges', (cooldown) => cooldown.configure({ duration: 5, maxCharges: 0 })],
  ['sync: charges', (cooldown) => cooldown.sync({ charges: 3, remaining: 5 })],
  ['sync: remaining', (cooldown) => cooldown.sync({ charges: 1 })],
  ['createCooldown: duration', (_, scheduler) => createCooldown(scheduler, -1)],
  ['createCooldown: shared[0]', (_, scheduler) => createCooldown(scheduler, 1, { shared: [{} as any] })],
])('a bad "%s" is an error, and changes nothing', (name, act) => {
  const { scheduler, cooldown } = spent(2);
  expect(() => act(cooldown, scheduler)).toThrow(`${name} must be`);
  expect(cooldown).toMatchObject({ charges: 0, maxCharges: 2, remaining: 1000, rate: 1 });
});

describe('trigger', () => {
  test('spends a cost of several charges, all or nothing, and one of each shared cooldown', () => {
    const { scheduler } = createWorld();
    const shared = createCooldown(scheduler, 100, { maxCharges: 5 });
    const cooldown = createCooldown(scheduler, 100, { maxCharges: 3, shared: [shared] });
    expect([4, 2, 2].map((cost) => cooldown.trigger({ cost }))).toEqual([false, true, false]);
    expect([cooldown.charges, shared.charges]).toEqual([1, 4]);
    for (const cost of [0, 1.5, Infinity]) expect(() => cooldown.trigger({ cost })).toThrow('trigger: cost must be');
  });

  test.each([
    [300, 1, 'true true true true true'],
    [60, 1, 'true false true false true'],
    [60, 2, 'true true true false true'],
  ])('works on a server that has no wakes: each %d ms, with %d charges', (gap, maxCharges, expected) => {
    let saved: unknown;
    const results = [0, 1, 2, 3, 4].map((request) => {
      const { scheduler, clock } = createWorld();
      clock.wallTime += request * gap;
      const cooldown = createCooldown(scheduler, 100, { maxCharges });
      if (saved) restoreTimer(cooldown, saved);
      const result = cooldown.trigger();
      saved = saveTimer(cooldown);
      return result;
    });
    expect(results.join(' ')).toBe(expected);
  });

  test('calls no onReady for a charge that it spends before its wake, and a duration of 0 still takes one', () => {
    const { scheduler, clock, log, note, noter } = createWorld();
    scheduler.timeout(() => note(cooldown.trigger()), 100);
    const cooldown = createCooldown(scheduler, 100, { onReady: noter('ready') });
    cooldown.trigger();
    clock.advance(300);
    expect(log).toEqual(['true@100', 'ready@200']);
    cooldown.configure({ duration: 0 });
    expect([cooldown.trigger(), cooldown.trigger()]).toEqual([true, false]);
  });
});

test('setRate keeps progress, and names itself in an error', () => {
  const { scheduler, clock } = createWorld();
  const cooldown = createCooldown(scheduler, 1000);
  cooldown.trigger();
  clock.advance(500);
  cooldown.setRate(2);
  expect([cooldown.rate, cooldown.remaining]).toEqual([2, 250]);
  expect(() => cooldown.setRate(0)).toThrow('setRate: rate must be a finite number above 0, got 0');
});
