import { restoreTimer, restoreTimers, saveTimers, type SchedulerOptions } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { AFTER_8_HOURS, HOUR, loadMine } from '../support/idle-game.ts';
import { createWorld } from '../support/world.ts';

type World = ReturnType<typeof createWorld>;

/** Saves a new game after `before`, and builds it again this much later. */
function comeBack(
  later: number,
  { before = () => {}, mode = undefined as 'burst' | undefined, ...options }: any & SchedulerOptions = {},
) {
  const first = createWorld();
  const game = loadMine(first.scheduler, undefined, mode);
  before(first);
  const saved = JSON.parse(JSON.stringify(saveTimers(game.timers)));
  const second = createWorld(options);
  second.clock.wallTime = first.clock.wallTime + later;
  return { ...second, ...loadMine(second.scheduler, { ...game.state }, mode), saved };
}

describe('restoreTimers', () => {
  test.each([{}, { mode: 'burst' }, { timeScale: 3 }, { exact: true }])(
    'plays time away out as an open tab would (%j)',
    async (options) => {
      const { clock, timers, state, saved } = comeBack(8 * HOUR, options);
      const { away, caughtUp } = restoreTimers(timers, saved);
      clock.step(0);
      await caughtUp;
      expect([away, state]).toEqual([8 * HOUR, AFTER_8_HOURS]);
    },
  );

  test('doubles only the two seconds that a boost had left', () => {
    const { clock, timers, state, saved } = comeBack(8 * HOUR, {
      before: ({ clock }: World) => clock.advance(2 * HOUR - 2000),
    });
    const { gold } = state;
    restoreTimers(timers, saved);
    clock.step(0);
    expect(state.gold - gold).toBe(28_802);
  });

  test.each([
    ['during a hit-stop', 0, ({ scheduler }: World) => scheduler.pauseFor('80ms')],
    [
      'after a night asleep in a hidden page',
      -8 * HOUR,
      ({ clock }: World) => ((clock.hidden = true), (clock.wallTime += 8 * HOUR)),
    ],
  ])('pays all for a save that was made %s', (_, less, before) => {
    const { clock, timers, state, saved } = comeBack(8 * HOUR + less, { before });
    restoreTimers(timers, saved);
    clock.step(0);
    expect(state).toEqual(AFTER_8_HOURS);
  });

  test("gives the scope its own rules back, and leaves its other timers' time alone", () => {
    const { scheduler, clock, timers, saved, log, note } = comeBack(8 * HOUR, { timeScale: 2 });
    const slide = scheduler.timeout((timer) => (note('slide'), timer.restart()), '5s');
    timers.opening.subscribe((change) => change === 'fire' && scheduler.pauseFor('1s'));
    restoreTimers(timers, saved);
    clock.step(0);
    const { remaining } = slide;
    clock.step('1m');
    expect([remaining, log.length, scheduler.effectiveTimeScale]).toEqual([5000, 1, 2]);
  });

  test('ends the time away where a callback pauses the scope', async () => {
    const { scheduler, clock, timers, state, saved } = comeBack(8 * HOUR);
    const other = scheduler.timeout(() => {}, '5s');
    const { caughtUp } = restoreTimers(timers, saved);
    timers.opening.subscribe(() => scheduler.pause());
    clock.step(0);
    await caughtUp;
    scheduler.resume();
    clock.advance(1000);
    expect([state.ore, other.remaining]).toEqual([1, 4000]);
  });

  test.each(['resume', 'dispose'] as const)('has caught up, in a paused scope, after a %s', async (method) => {
    const { scheduler, clock, timers, state, saved } = comeBack(8 * HOUR, { paused: true });
    let isOver = false;
    void restoreTimers(timers, saved).caughtUp.then(() => (isOver = true));
    await clock.advanceAsync(100);
    expect(isOver).toBe(false);
    scheduler[method]();
    await clock.advanceAsync(0);
    expect([isOver, state.builds]).toEqual([true, method === 'resume' ? 10 : 0]);
  });

  test('has caught up at once if nothing fell due', async () => {
    const { timers, saved } = comeBack(500);
    await expect(restoreTimers(timers, saved).caughtUp).resolves.toBeUndefined();
  });
});

test.each([
  ['any scope, no call passes an event', {}, { gold: 36_000, ore: 0, builds: 1 }],
  ['an exact scope, all is played out', { exact: true }, AFTER_8_HOURS],
])('restored one by one in %s', (_, options, expected) => {
  const { clock, timers, state, saved } = comeBack(8 * HOUR, options);
  for (const each of saved.timers) restoreTimer(timers[each.name as keyof typeof timers], each.saved);
  clock.step(0);
  expect(state).toEqual(expected);
});

test('restored one by one, a coalesced call waits for a burst that takes many wakes', () => {
  const make = ({ scheduler }: World) => {
    const state = { rate: 1, gold: 0 };
    const mine = scheduler.repeat(({ periods }) => (state.gold += periods * state.rate), 1000);
    const training = scheduler.repeat(() => {}, 10, { times: 5050, onDone: () => (state.rate = 2) });
    return { state, timers: { mine, training } };
  };
  const saved = saveTimers(make(createWorld()).timers);
  const world = createWorld();
  world.clock.wallTime += 100_000;
  const { state, timers } = make(world);
  for (const each of saved.timers) restoreTimer(timers[each.name as 'mine'], each.saved);
  for (let wake = 0; wake < 7; wake++) world.clock.step(0);
  expect(state.gold).toBe(50 + 2 * 50);
});
