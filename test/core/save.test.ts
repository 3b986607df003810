import {
  type Cooldown,
  createCooldown,
  restoreTimer,
  saveTimer,
  type Scheduler,
  startRoutine,
  type Timer,
} from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld, START } from '../support/world.ts';
import saves from './fixtures/saves-v1.json';

const noop = () => {};

interface Case {
  make(scheduler: Scheduler): Timer | Cooldown;
  /** Done 2500 ms after `make`, just before saving. */
  finally?(source: any, scheduler: Scheduler): void;
  /** After restoring, 1000 ms of wall time later. */
  expected: object;
}

const cases: Record<keyof typeof saves, Case> = {
  timeout: { make: (s) => s.timeout(noop, '10s'), expected: { status: 'running', remaining: 6500 } },
  idle: { make: (s) => s.timeout(noop, '10s'), finally: (timer) => timer.cancel(), expected: { status: 'idle' } },
  done: { make: (s) => s.timeout(noop, '1s'), expected: { status: 'done', count: 1 } },
  paused: {
    make: (s) => s.timeout(noop, '10s'),
    finally: (timer) => (timer.pause(), timer.pause('menu')),
    expected: { status: 'paused', remaining: 7500 },
  },
  pausedScope: { make: (s) => s.timeout(noop, '10s'), finally: (_, s) => s.pause(), expected: { remaining: 7500 } },
  endless: { make: (s) => s.timeout(noop, Infinity), expected: { elapsed: 3500, remaining: Infinity } },
  date: { make: (s) => s.timeout(noop, { until: START + 60_000 }), expected: { duration: 62_500, remaining: 59_000 } },
  repeat: { make: (s) => s.repeat(noop, '2s'), expected: { count: 1, remaining: 500 } },
  everyFrame: { make: (s) => s.everyFrame(noop), expected: { count: 1, elapsed: 3500 } },
  frames: { make: (s) => s.frames(noop, 40), expected: { remaining: 39 } },
  cooldown: {
    make(s) {
      const cooldown = createCooldown(s, '10s', { maxCharges: 2, rate: 2 });
      cooldown.trigger();
      return cooldown;
    },
    expected: { charges: 1, remaining: 1500 },
  },
  fullCooldown: { make: (s) => createCooldown(s, '10s'), expected: { charges: 1, status: 'idle' } },
};

describe.each(Object.keys(cases) as (keyof typeof saves)[])('a version 1 save of %s', (name) => {
  test('is written as the fixture has it', () => {
    const { scheduler, clock } = createWorld();
    clock.wallTime = START - 2500;
    const source = cases[name].make(scheduler);
    clock.step(2500);
    cases[name].finally?.(source, scheduler);
    expect(JSON.parse(JSON.stringify(saveTimer(source)))).toEqual(saves[name]);
  });

  test('opens whole', () => {
    const { scheduler, clock } = createWorld();
    clock.wallTime += 1000;
    const target = cases[name].make(scheduler);
    restoreTimer(target, saves[name]);
    expect(target).toMatchObject(cases[name].expected);
  });
});

test("what fell due while away fires at the next wake; later periods are the target's; maxAway caps it", () => {
  const { scheduler, clock, log, note } = createWorld({ timeScale: 10 });
  const target = scheduler.repeat((timer) => note(`${timer.periods} of ${timer.count}`), 1000);
  clock.wallTime += 3_600_000;
  expect([restoreTimer(target, saves.repeat, { maxAway: '5s' }), log]).toEqual([{ away: 5000 }, []]);
  clock.advance(50);
  expect(log).toEqual(['4 of 5@0', '1 of 6@50']);
});

test('a wall clock that was set back counts as no time away, and dates ignore maxAway', () => {
  const { scheduler, clock } = createWorld();
  const target = scheduler.timeout(noop, 5);
  clock.wallTime -= 5000;
  expect([restoreTimer(target, saves.timeout).away, target.remaining]).toEqual([0, 7500]);
  clock.wallTime = START + 50_000;
  restoreTimer(target, saves.date, { maxAway: 0 });
  expect(target.remaining).toBe(10_000);
});

test("the save's pause reasons replace the target's", () => {
  const target = createWorld().scheduler.timeout(noop, 5);
  target.pause('own');
  restoreTimer(target, saves.paused);
  target.resume();
  expect(target.status).toBe('paused');
  target.resume('menu');
  expect(target.status).toBe('running');
});

test.each<[unknown, string]>([
  [null, 'saved must be an object'],
  [JSON.stringify(saves.repeat), 'saved must be an object'],
  [{ ...saves.repeat, version: 2 }, 'newer tickloom'],
  [{ ...saves.repeat, elapsed: null }, 'saved.elapsed'],
  [{ ...saves.repeat, pausedFor: [1] }, 'saved.pausedFor'],
  [saves.cooldown, 'saved.kind'],
  [saves.frames, 'saved.kind'],
  [saves.date, 'saved.until'],
])('a save that does not fit is an error, and leaves the target as it was (%#)', (saved, message) => {
  const { scheduler, clock } = createWorld();
  const target = scheduler.repeat(noop, 100);
  clock.advance(130);
  const before = saveTimer(target);
  expect(() => restoreTimer(target, saved)).toThrow(message);
  expect(saveTimer(target)).toEqual(before);
});

test('a routine cannot be saved', () => {
  expect(() => saveTimer(startRoutine(createWorld().scheduler, async () => {}) as any)).toThrow(
    'saveTimer: source must be a timer, a cooldown, a sequence, a buff or a schedule, got "routine"',
  );
});

test('a period that is due at the very moment of a restore keeps its order, whatever the rounding', () => {
  const { clock, scheduler, log, note, noter } = createWorld();
  clock.step(0.1);
  const repeat = scheduler.repeat(({ periods }) => note(periods), 0.3);
  const timeout = scheduler.timeout(noter('timeout'), 0.3);
  restoreTimer(timeout, saveTimer(timeout));
  repeat.extend(-20);
  clock.step(10);
  expect(log[0]).toBe('1@10.1');
});

test('a frame timer that is restored as due does not hold back the time away of a repeat', () => {
  const { clock, scheduler, log, noter } = createWorld();
  const frames = scheduler.frames(() => {}, 1);
  const savedFrames = { ...saveTimer(frames), elapsed: 1 };
  scheduler.timeout(() => restoreTimer(frames, savedFrames), 50);
  const repeat = scheduler.repeat(noter('repeat'), 100);
  const saved = saveTimer(repeat);
  scheduler.timeout(
    () =>
      restoreTimer(
        scheduler.timeout(() => {}, 100),
        saved,
      ),
    60,
  );
  clock.step(200);
  expect(log).toEqual(['repeat@200']);
});
