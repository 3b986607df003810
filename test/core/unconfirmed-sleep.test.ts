import { createBuff, createCooldown, createFixedStep, type Pausable, type Scheduler } from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';

const HOUR = 3_600_000;

/** A page under server time, which learns of a sleep only when `confirm` is called. */
function underServerTime() {
  let behind = 0;
  const world = createWorld({ getWallTime: (): number => world.clock.wallTime - behind });
  const { clock } = world;
  function sleepHidden(time: number) {
    clock.hidden = true;
    clock.advance('1s');
    clock.wallTime += behind = time;
    clock.hidden = false;
    clock.advance('1s');
  }
  function confirm() {
    behind = 0;
    clock.advance('1s');
  }
  return { ...world, sleepHidden, confirm };
}

test('what fell due in a hidden sleep fires once that is confirmed, though the page is visible by then', () => {
  const { scheduler, log, noter, sleepHidden, confirm } = underServerTime();
  scheduler.timeout(noter('due'), '1h');
  sleepHidden(8 * HOUR);
  expect(log).toEqual([]);
  confirm();
  expect(log).toHaveLength(1);
});

test('in an exact scope, what restarts itself meanwhile counts the sleep, and what a player starts does not', () => {
  const { scheduler, sleepHidden, confirm } = underServerTime();
  const world = scheduler.scope({ exact: true });
  const counts = { chain: 0, shots: 0, boostedSteps: 0 };
  world.timeout((timer) => (counts.chain++, timer.restart()), 500);
  const gun = createCooldown(world, 500, { onReady: () => (counts.shots++, gun.trigger()) });
  const boost = createBuff(world, 10_250);
  createFixedStep(world, 500).scheduler.everyFrame(() => (counts.boostedSteps += boost.stacks));
  gun.trigger();
  boost.apply();
  sleepHidden(HOUR);
  const build = world.timeout(() => {}, '1m');
  confirm();
  expect([counts, build.remaining]).toEqual([{ chain: 7206, shots: 7206, boostedSteps: 20 }, 59_000]);
});

test('a paused timer that is told its time left after sleep has just that when it is resumed', () => {
  const { scheduler, clock } = createWorld();
  clock.hidden = true;
  const timer = scheduler.timeout(() => {}, 5000);
  timer.pause();
  clock.wallTime += HOUR;
  timer.sync({ remaining: 100 });
  timer.resume();
  expect(timer.remaining).toBe(100);
});

type Told = (scheduler: Scheduler) => [handle: Pick<Pausable, 'remaining'>, tell: () => void];

const timeoutOf =
  (delay: (scheduler: Scheduler) => Parameters<Scheduler['timeout']>[1]): Told =>
  (scheduler) => {
    const timer = scheduler.timeout(() => {}, delay(scheduler));
    return [timer, () => timer.sync({ remaining: '8h' })];
  };

const buffBy =
  (method: 'sync' | 'apply'): Told =>
  (scheduler) => {
    const buff = createBuff(scheduler, '24h');
    buff.apply();
    return [buff, () => (method === 'sync' ? buff.sync({ remaining: '8h' }) : buff.apply({ duration: '8h' }))];
  };

const TOLD: Record<string, Told> = {
  'a timeout': timeoutOf(() => '24h'),
  'a date': timeoutOf(({ wallTime }) => ({ until: wallTime + 24 * HOUR })),
  'a buff': buffBy('sync'),
  'a buff that is refreshed': buffBy('apply'),
  'a cooldown': (scheduler) => {
    const cooldown = createCooldown(scheduler, '24h');
    cooldown.trigger();
    return [cooldown, () => cooldown.sync({ charges: 0, remaining: '8h' })];
  },
};

test.each(Object.keys(TOLD))('%s counts a sleep after it is told its time left, and none before', (kind) => {
  const { scheduler, sleepHidden, confirm } = underServerTime();
  const [handle, tell] = TOLD[kind]!(scheduler);
  sleepHidden(16 * HOUR);
  tell();
  confirm();
  expect(handle.remaining).toBe(8 * HOUR - 1000);
  sleepHidden(HOUR);
  confirm();
  expect(handle.remaining).toBe(7 * HOUR - 4000);
});
