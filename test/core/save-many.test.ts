import {
  createCooldown,
  createSequence,
  restoreTimer,
  restoreTimers,
  saveTimer,
  saveTimers,
  type Step,
} from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';
import savesV1 from './fixtures/saves-v1.json';
import saves from './fixtures/saves-v2.json';

/** A game whose parts all fall due at 1000, in the order boss, dash, 2, 1. */
function createGame(later = 0, options = {}) {
  const world = createWorld(options);
  const { scheduler, noter } = world;
  world.clock.wallTime += later;
  const steps = [200, 200, 1000].map((at, index) => ({ at, run: noter(`step ${index}`) }));
  const parts = {
    1: scheduler.timeout(noter('1'), 1000, { autoStart: false }),
    2: scheduler.timeout(noter('2'), 1000, { autoStart: false }),
    dash: createCooldown(scheduler, 1000, { onReady: noter('dash') }),
    boss: createSequence(scheduler, steps, { times: 3, onDone: noter('done') }),
  };
  const start = () => (parts.boss.start(), parts.dash.trigger(), parts[2].start(), parts[1].start());
  return { ...world, parts, start };
}

describe('a version 2 save', () => {
  test('is written as the fixtures have it', () => {
    const { clock, parts, start } = createGame();
    start();
    clock.advance(400);
    const game = saveTimers(parts);
    clock.advance(1000);
    expect(JSON.parse(JSON.stringify({ sequence: saveTimer(parts.boss), game }))).toEqual({
      sequence: saves.sequence,
      game: saves.game,
    });
  });

  test('of a sequence opens in the same loop, runs what fell due in order, and repeats no step', () => {
    const { clock, log, parts } = createGame(2300);
    expect(restoreTimer(parts.boss, saves.sequence)).toEqual({ away: 900 });
    expect([parts.boss.index, log]).toEqual([1, []]);
    clock.advance(5000);
    expect(log).toEqual(['step 2@0', 'step 0@0', 'step 1@0', 'step 2@700', 'done@700']);
  });

  test('of a game opens whole, and keeps the order of ties, whatever the targets were doing', () => {
    const { clock, log, parts } = createGame(500);
    parts.dash.trigger();
    expect(restoreTimers(parts, saves.game)).toMatchObject({ away: 100 });
    clock.advance(500);
    expect(log).toEqual(['step 2@500', 'dash@500', '2@500', '1@500']);
  });
});

test('a sequence whose steps have changed goes on by their times', () => {
  const { scheduler, clock, log, noter } = createWorld();
  const steps: Step[] = [0, 100, 200, 700].map((at) => ({ at, run: noter(String(at)) }));
  restoreTimer(createSequence(scheduler, steps, { times: 2 }), saves.sequence);
  clock.advance(5000);
  expect(log).toEqual(['700@300']);
});

test('a game is saved and restored at one instant, though the wall time moves between readings', () => {
  let wallTime = 0;
  const { clock, log, parts, start } = createGame(0, { getWallTime: () => ++wallTime });
  start();
  clock.advance(400);
  restoreTimers(parts, saveTimers(parts));
  clock.advance(600);
  expect(log.slice(2)).toEqual(['step 2@999', 'dash@999', '2@999', '1@999']);
});

test('names that only one side has are left alone, and maxAway caps the time away', () => {
  const { parts, scheduler } = createGame(60_000);
  const extra = scheduler.timeout(() => {}, 77);
  expect(restoreTimers({ dash: parts.dash, extra }, saves.game, { maxAway: 100 })).toMatchObject({ away: 100 });
  expect([parts.dash.remaining, extra.remaining]).toEqual([500, 77]);
});

const withLast = (saved: unknown) => ({
  ...saves.game,
  timers: [...saves.game.timers.slice(0, 3), { name: '1', saved }],
});

test.each<[unknown, string]>([
  [withLast({ ...savesV1.timeout, elapsed: -1 }), 'saved.1.elapsed must be 0 or more'],
  [withLast(savesV1.cooldown), "saved.1.kind must be 'time' for this target"],
  [withLast({ version: 2, kind: 'quest' }), 'newer tickloom'],
  [{ ...saves.game, version: 3 }, 'newer tickloom'],
  [{ ...saves.game, timers: [null] }, 'saved.timers must be an array of named saves'],
  [savesV1.timeout, "saved.kind must be 'timers'"],
  [JSON.stringify(saves.game), 'saved must be an object from saveTimers'],
])('one fault in a save of many is an error, and restores none (%#)', (saved, message) => {
  const { parts } = createGame();
  const before = saveTimers(parts);
  expect(() => restoreTimers(parts, saved)).toThrow(message);
  expect(saveTimers(parts)).toEqual(before);
});

test('a source that cannot be saved is named', () => {
  expect(() => saveTimers({ score: 5 as any })).toThrow(
    'saveTimers: sources.score must be a timer, a cooldown, a sequence, a buff or a schedule',
  );
});

test("a restore does not take the device's word for a wall time that is not known yet", async () => {
  const first = createGame();
  first.start();
  const saved = saveTimers(first.parts);
  let serverTime: number | null = null;
  const { clock, scheduler, parts } = createGame(48 * 3_600_000, { getWallTime: () => serverTime });
  const refusal = /getWallTime must be known before a restore/;
  expect(() => restoreTimers(parts, saved)).toThrow(refusal);
  expect(() => restoreTimer(parts.dash, saveTimer(first.parts.dash))).toThrow(refusal);
  expect([parts.dash.ready, parts[1].status]).toEqual([true, 'idle']);
  expect(restoreTimers(parts, saved, { maxAway: 0 }).away).toBe(0);

  const aways: number[] = [];
  void scheduler.wait({ until: new Date(0) }).then(() => aways.push(restoreTimers(parts, saved).away));
  await clock.advance(5000);
  expect(aways).toEqual([]);
  serverTime = first.clock.wallTime + 400;
  await clock.advance(1100);
  expect(aways).toEqual([400]);
});
