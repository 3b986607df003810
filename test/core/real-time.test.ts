import { describe, expect, test } from 'vitest';
import { createWorld, START } from '../support/world.ts';

const HOUR = 3_600_000;

describe('a realTime scope', () => {
  test('counts sleep as a gap, within a second, and so do the scopes below it; others do not', () => {
    const { scheduler, clock, log, note, noter } = createWorld();
    const real = scheduler.scope({ realTime: true });
    real.timeout(noter('kitchen'), '10m');
    real.scope({ timeScale: 0.5 }).repeat(({ periods }) => note(periods), '10m');
    const game = scheduler.timeout(noter('game'), '10m');
    clock.advance(100);
    clock.wallTime += HOUR;
    clock.advance(1000);
    expect([log, game.remaining]).toEqual([['kitchen@100', '3@100'], 598_900]);
  });

  test('keeps the order across scopes of what was due before the sleep', () => {
    const { scheduler, clock, log, noter } = createWorld({ realTime: true });
    scheduler.timeout(noter('later'), 5);
    scheduler.scope().timeout(noter('at once'), 0);
    clock.wallTime += HOUR;
    clock.step(0);
    expect(log).toEqual(['at once@0', 'later@0']);
  });

  test("ignores its parent's pause and scale, and keeps to its own", () => {
    const { scheduler, clock } = createWorld({ paused: true, timeScale: 3 });
    const real = scheduler.scope({ realTime: true });
    clock.advance(100);
    real.pause();
    clock.wallTime += HOUR;
    real.resume();
    real.setTimeScale(2);
    clock.wallTime += HOUR;
    expect(real.now).toBe(100 + 2 * HOUR);
  });

  test('takes nothing for a second or less, or for a wall clock set back, or for sleep before a timer began', () => {
    const { scheduler, clock } = createWorld({ realTime: true });
    clock.wallTime += HOUR;
    const timer = scheduler.timeout(() => {}, '2h');
    const remaining = [1000, -HOUR, 1001].map((jump) => ((clock.wallTime += jump), timer.remaining));
    expect(remaining).toEqual([2 * HOUR, 2 * HOUR, 2 * HOUR - 1001]);
  });

  test('counts a gap only as far as getWallTime shows it too, whenever it does', () => {
    let serverTime = START;
    const { scheduler, clock } = createWorld({ realTime: true, getWallTime: () => serverTime });
    const after = (device: number, server: number) => (
      (clock.wallTime += device),
      (serverTime += server),
      scheduler.now
    );
    expect([after(0, HOUR), after(HOUR, 0), after(0, 5000), after(2000, 2 * HOUR)]).toEqual([0, 0, 5000, HOUR + 2000]);
  });
});

describe('a scheduler', () => {
  test('tells its wall time, and its scale with its ancestors', () => {
    const { scheduler } = createWorld({ timeScale: 2, getWallTime: () => 5 });
    const scope = scheduler.scope();
    scope.setTimeScale(3);
    const running = scope.effectiveTimeScale;
    scheduler.pause();
    expect([scope.wallTime, scope.timeScale, running, scope.effectiveTimeScale]).toEqual([5, 3, 6, 0]);
    expect(() => scope.setTimeScale(-1)).toThrow(
      'setTimeScale: timeScale must be a finite number of 0 or more, got -1',
    );
  });

  test('pauses for unscaled time; such pauses overlap, and outlast resume and clear', () => {
    const { scheduler, clock, log, note } = createWorld({ timeScale: 0.1 });
    scheduler.subscribe(() => note(scheduler.paused));
    scheduler.pauseFor(100);
    clock.advance(50);
    scheduler.pauseFor('80ms');
    scheduler.pauseFor(10);
    scheduler.resume();
    scheduler.clear();
    clock.advance(500);
    expect(log).toEqual(['true@0', 'false@130']);
    expect(() => scheduler.pauseFor(Infinity)).toThrow('pauseFor: duration must be finite');
  });
});

describe('a date', () => {
  test('counts its progress from `from`', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.timeout(noter('due'), { from: START - 3000, until: START + 1000 });
    expect(timer).toMatchObject({ duration: 4000, progress: 0.75, remaining: 1000 });
    clock.advance(2000);
    expect(log).toEqual(['due@1000']);
  });

  test.each([
    [START + 1, 'no later than `until`'],
    ['soon', 'a valid Date'],
  ])('refuses %j as its `from`', (from, message) => {
    const { scheduler } = createWorld();
    expect(() => scheduler.timeout(() => {}, { from, until: START })).toThrow(`timeout: delay.from must be ${message}`);
  });
});
