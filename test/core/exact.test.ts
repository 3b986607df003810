import { createBuff, createCooldown, createFixedStep, createScheduler, createSequence } from 'tickloom/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { AFTER_8_HOURS, HOUR, loadMine } from '../support/idle-game.ts';
import { createWorld, START } from '../support/world.ts';

describe('an exact scope', () => {
  test('runs each callback at its own deadline, in the scopes below it too', () => {
    const { scheduler, clock } = createWorld({ exact: true });
    const slow = scheduler.scope({ timeScale: 0.5 });
    const other = slow.timeout(() => {}, 1000);
    const seen: number[] = [];
    scheduler.timeout(() => seen.push(scheduler.now, slow.now, other.remaining), 300);
    clock.step(1000);
    expect([seen, scheduler.now]).toEqual([[300, 150, 850], 1000]);
  });

  test.each([undefined, 'burst'] as const)('plays eight hours in one step (mode %s)', (mode) => {
    const { scheduler, clock } = createWorld({ exact: true });
    const { state } = loadMine(scheduler, undefined, mode);
    clock.step('8h');
    expect(state).toEqual(AFTER_8_HOURS);
  });

  test('cuts a coalesced call only at events', () => {
    const { scheduler, clock } = createWorld({ exact: true });
    const log: string[] = [];
    for (const name of 'ab') scheduler.repeat(({ periods }) => log.push(`${name} ${periods} at ${scheduler.now}`), 100);
    scheduler.timeout(() => log.push('event'), 450);
    clock.step(1050);
    expect(log).toEqual(['a 4 at 400', 'b 4 at 400', 'event', 'a 6 at 1000', 'b 6 at 1000']);
  });

  test.each([
    ['at three times the speed', 3, 1000 / 60, 1636],
    ['with one wake a second', 1, 1000, 545],
  ])('loses no time of a cooldown that triggers in its onReady, %s', (_, timeScale, step, expected) => {
    const { scheduler, clock } = createWorld({ exact: true, timeScale });
    let shots = 0;
    const gun = createCooldown(scheduler, 110, { onReady: () => gun.trigger() && shots++ });
    gun.trigger();
    for (let left = Math.round(60_000 / step); left > 0; left--) clock.step(step);
    expect(shots).toBe(expected);
  });

  test('leaves a delay of 0 to a later wake, and a chain of them keeps up with time', () => {
    const { scheduler, clock } = createWorld({ exact: true });
    const times: number[] = [];
    const again = () => scheduler.timeout(() => (times.push(scheduler.now), again()), 0);
    scheduler.timeout(again, 100);
    for (let wake = 0; wake < 4; wake++) clock.step(1000);
    expect(times).toEqual([100, 2000, 3000]);
  });

  test('plays out a pause, a hit-stop and a new scale that a callback makes', () => {
    const { scheduler, clock, log, noter } = createWorld({ exact: true });
    scheduler.timeout(() => scheduler.pauseFor(100), 100);
    scheduler.timeout(() => scheduler.setTimeScale(2), 200);
    scheduler.timeout(() => scheduler.pause(), 1000);
    scheduler.timeout(noter('never'), 1001);
    clock.step(699);
    const before = [scheduler.now, scheduler.paused];
    clock.step('1h');
    expect([before, scheduler.now, log]).toEqual([[998, false], 1000, []]);
  });

  test('runs the steps that a seek has passed at the time of the seek', () => {
    const { scheduler, clock } = createWorld({ exact: true });
    const times: number[] = [];
    const sequence = createSequence(
      scheduler,
      [200, 5000].map((at) => ({ at, run: () => void times.push(scheduler.now) })),
    );
    sequence.start();
    clock.step(100);
    sequence.seek(4000);
    clock.step(2000);
    expect(times).toEqual([100, 1100]);
  });

  test('does not date what a callback starts in another scope, or play out a date', () => {
    const { scheduler, clock, log, noter, note } = createWorld();
    const game = scheduler.scope({ exact: true });
    game.timeout(() => scheduler.timeout(noter('toast'), 500), 100);
    game.timeout(() => note(`date at ${game.now}`), { until: START + 200 });
    clock.step(1000);
    clock.advance(1000);
    expect(log).toEqual(['date at 1000@1000', 'toast@1500']);
  });

  test('catches up for 8 ms of a wake, in order, while other scopes go on', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    let spent = 0;
    const read = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => read() + spent);
    const root = createScheduler();
    const game = root.scope({ exact: true });
    const wakes = new Map<number, number[]>();
    game.repeat(() => (spent++, wakes.set(root.now, [...(wakes.get(root.now) ?? []), game.now])), 1000, { times: 20 });
    let wakesBefore = 0;
    root.timeout(() => (wakesBefore = wakes.size), 30_000);
    spent += 60_000;
    vi.runAllTimers();
    const calls = [...wakes.values()];
    expect([calls.map(({ length }) => length), wakesBefore]).toEqual([[8, 8, 4], 1]);
    expect(calls.flat()).toEqual(Array.from({ length: 20 }, (_, index) => 1000 * (index + 1)));
  });
});

test('in any other scope, a timeout that restarts itself fires once after a gap', () => {
  const { scheduler, clock, log, note } = createWorld();
  scheduler.timeout((timer) => (note('slide'), timer.restart()), '5s');
  clock.step('8h');
  expect(log).toHaveLength(1);
});

describe('sleep in a hidden page', () => {
  test('counts once in every scope that runs, and not on a visible page', () => {
    const { scheduler, clock } = createWorld();
    const scopes = [
      scheduler,
      ...[{ timeScale: 0.5 }, { realTime: true }, { whenHidden: 'pause' as const }].map((each) =>
        scheduler.scope(each),
      ),
    ];
    const timers = scopes.map((scope) => scope.timeout(() => {}, Infinity));
    const empty = createScheduler({ clock });
    clock.wallTime += HOUR;
    clock.hidden = true;
    clock.wallTime += 8 * HOUR;
    clock.hidden = false;
    clock.wallTime += HOUR;
    expect([...timers.map(({ elapsed }) => elapsed / HOUR), empty.now / HOUR]).toEqual([8, 4, 10, 0, 8]);
  });

  test('is a gap, which an exact scope plays out', () => {
    const { scheduler, clock } = createWorld({ exact: true });
    const { state } = loadMine(scheduler);
    clock.hidden = true;
    clock.wallTime += 8 * HOUR;
    clock.step(0);
    expect(state).toEqual(AFTER_8_HOURS);
  });

  test('does not count for a timer that starts after it', () => {
    const { scheduler, clock } = createWorld();
    clock.hidden = true;
    clock.wallTime += HOUR;
    expect(scheduler.timeout(() => {}, '5s').remaining).toBe(5000);
  });

  test.each([{ realTime: true }, {}])(
    'counts when a server confirms it, however late, but not for what began since (%j)',
    (options) => {
      let serverLag = 0;
      const { scheduler, clock } = createWorld({ ...options, getWallTime: (): number => clock.wallTime - serverLag });
      const [chest, later] = [createCooldown(scheduler, '24h'), createBuff(scheduler, '1m')];
      chest.trigger();
      clock.hidden = true;
      clock.wallTime += serverLag = 8 * HOUR;
      clock.hidden = false;
      later.apply();
      clock.advance(1500);
      serverLag = 0;
      expect([chest.remaining, later.remaining]).toEqual([16 * HOUR - 1500, 58_500]);
    },
  );
});

describe('a fixed step drops no step', () => {
  test.each([
    ['after sleep, on real time', { realTime: true }, false],
    ['after sleep in a hidden page', {}, true],
  ])('%s', (_, options, hidden) => {
    const { scheduler, clock } = createWorld(options);
    const steps = createFixedStep(scheduler, 1000).scheduler.everyFrame(() => {});
    clock.hidden = hidden;
    clock.wallTime += 8 * HOUR;
    clock.hidden = false;
    for (let frame = 0; frame < 40; frame++) clock.step(50);
    expect(steps.count).toBe(8 * 3600 + 2);
  });

  test('for a time scale', () => {
    const { scheduler, clock } = createWorld({ timeScale: 16 });
    const steps = createFixedStep(scheduler, 20).scheduler.everyFrame(() => {});
    for (let frame = 0; frame < 60; frame++) clock.step();
    expect(steps.count).toBe(800);
  });
});

test('while the wall time is not known, a date waits and nothing is reported', () => {
  let offset: number | null = null;
  const { scheduler, clock, log, noter, errors } = createWorld({
    getWallTime: (): number | null => offset && clock.wallTime + offset,
  });
  clock.hidden = true;
  const timer = scheduler.timeout(noter('due'), { until: START - 300_000 });
  clock.advance(5000);
  offset = -600_000;
  clock.advance(1000);
  expect([timer.status, timer.remaining, timer.duration >= 294_000, errors]).toEqual(['running', 294_000, true, []]);
  clock.advance('5m');
  expect(log).toEqual(['due@300000']);
});
