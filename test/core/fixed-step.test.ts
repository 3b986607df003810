import { createBuff, createCooldown, createFixedStep, createSequence, restoreTimers, saveTimers } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld, fail, START } from '../support/world.ts';

/** A gun that is fired whenever it can be, a poison and a boss, on steps of 20 ms. It logs in steps. */
function createGame(hertz: number, log: string[]) {
  const { scheduler: world, clock } = createWorld({ getWallTime: () => START });
  const { scheduler } = createFixedStep(world, 20);
  const note = (what: unknown) => void log.push(`${what}@${parts.update.count}`);
  const parts = {
    update: scheduler.repeat(
      ({ count }) => (parts.gun.trigger() && note('shot'), count % 77 || parts.poison.apply()),
      20,
      {
        mode: 'burst',
      },
    ),
    gun: createCooldown(scheduler, 100),
    poison: createBuff(scheduler, 2000, { maxStacks: 3, carry: 0.3, tick: 330, onTick: note }),
    boss: createSequence(
      scheduler,
      [
        { at: 700, run: () => parts.poison.remove(1) },
        { at: 1900, run: () => note('slam') },
      ],
      {
        times: Infinity,
      },
    ),
  };
  parts.boss.start();
  const play = (seconds: number) => Array.from({ length: seconds * hertz }, () => clock.step(1000 / hertz));
  return { parts, play };
}

describe('the same inputs give the same log', () => {
  const expected: string[] = [];
  createGame(50, expected).play(60);

  test.each([20, 30, 60, 144])('at %d Hz', (hertz) => {
    const log: string[] = [];
    createGame(hertz, log).play(60);
    expect(log).toEqual(expected);
    expect(log.filter((entry) => entry.startsWith('shot'))).toHaveLength(600);
  });

  test.each([20, 30, 60, 144])('at %d Hz, with a save and a load midway', (hertz) => {
    const log: string[] = [];
    const first = createGame(hertz, log);
    first.play(23);
    const second = createGame(hertz, log);
    restoreTimers(second.parts, JSON.parse(JSON.stringify(saveTimers(first.parts))));
    second.play(37);
    expect(log).toEqual(expected);
  });
});

function stepping(options?: { maxSteps: number }) {
  const world = createWorld();
  const fixed = createFixedStep(world.scheduler, 20, options);
  const deltas: number[] = [];
  fixed.scheduler.everyFrame((delta) => deltas.push(delta));
  return { ...world, fixed, deltas };
}

test("it moves in whole steps, at its parent's pace, and alpha is the rest", () => {
  const { scheduler, clock, fixed, deltas } = stepping();
  scheduler.setTimeScale(0.5);
  clock.step(90);
  expect([deltas, fixed.scheduler.now, fixed.alpha, fixed.scheduler.effectiveTimeScale]).toEqual([
    [20, 20],
    40,
    0.25,
    0.5,
  ]);
  scheduler.pause();
  clock.step(1000);
  expect([fixed.scheduler.now, fixed.scheduler.paused]).toEqual([40, true]);
});

test('steps past maxSteps in a frame are dropped, but not those of a hidden page', () => {
  const { clock, fixed, deltas } = stepping({ maxSteps: 3 });
  clock.step(1010);
  expect([deltas.length, fixed.alpha]).toEqual([3, 0.5]);
  clock.hidden = true;
  clock.step(30_000);
  expect(deltas).toHaveLength(1003);
  clock.hidden = false;
  clock.step(0);
  expect(deltas).toHaveLength(1503);
});

test('a hit-stop made in a step holds the steps after it', () => {
  const { scheduler, clock, fixed } = stepping();
  fixed.scheduler.timeout(() => scheduler.pauseFor(50), 40);
  clock.step(100);
  expect(fixed.scheduler.now).toBe(40);
});

test("its dates and real time are the host's, while the parent is paused", () => {
  const { scheduler, clock, fixed, log, noter } = stepping();
  fixed.scheduler.timeout(noter('date'), { until: START + 105 });
  fixed.scheduler.scope({ realTime: true }).timeout(noter('real'), 207);
  scheduler.pause();
  clock.advance(1000);
  expect(log).toEqual(['date@105', 'real@207']);
});

test('it reports errors to its parent, is cleared with it, and ends with it', () => {
  const { scheduler, clock, fixed, errors } = stepping();
  fixed.scheduler.timeout(() => fail(), 20);
  clock.advance(20);
  expect([errors.length, scheduler.size]).toEqual([1, 1]);
  scheduler.clear();
  clock.advance(20);
  expect([fixed.scheduler.size, fixed.scheduler.now]).toEqual([0, 40]);
  scheduler.dispose();
  clock.advance(100);
  expect(fixed.scheduler.now).toBe(40);
});

test('bad values are errors, and leave nothing', () => {
  const { scheduler } = createWorld();
  expect(() => createFixedStep(scheduler, 0)).toThrow('createFixedStep: step must be longer than 0, got 0');
  expect(() => createFixedStep(scheduler, 5, { maxSteps: 0 })).toThrow('createFixedStep: maxSteps must be');
  expect(() => createFixedStep({} as any, 5)).toThrow('createFixedStep: scheduler must be a tickloom scheduler');
});

test('in an exact scope a gap drops no step, and each sees the scope as it was then', () => {
  const { clock, scheduler } = createWorld({ exact: true });
  const boost = createBuff(scheduler, '100.5s');
  let gold = 0;
  boost.apply();
  createFixedStep(scheduler, '1s').scheduler.everyFrame(() => (gold += 1 + boost.stacks));
  clock.step('300s');
  expect(gold).toBe(400);
});
