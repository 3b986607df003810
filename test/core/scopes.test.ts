import { describe, expect, test } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

describe('scopes', () => {
  test('scales multiply, and a change keeps the time served', () => {
    const { scheduler, clock, log, noter } = createWorld({ timeScale: 2 });
    const inner = scheduler.scope({ timeScale: 3 });
    inner.timeout(noter('end'), 1200);
    clock.advance(100);
    expect([scheduler.now, inner.now]).toEqual([200, 600]);
    scheduler.timeScale = 1;
    clock.advance(1000);
    expect(log).toEqual(['end@300']);
  });

  test("a paused parent pauses all below but an independent scope, and no timer's status", () => {
    const { scheduler, clock, log, noter } = createWorld({ timeScale: 10 });
    const inner = scheduler.scope().scope();
    const menu = scheduler.scope({ independent: true });
    const timer = inner.timeout(noter('inner'), 100);
    menu.timeout(noter('menu'), 100);
    scheduler.pause('menu');
    scheduler.pause('cutscene');
    scheduler.resume('menu');
    clock.advance(500);
    expect([inner.paused, menu.paused, timer.status]).toEqual([true, false, 'running']);
    scheduler.resume('cutscene');
    clock.advance(500);
    expect(log).toEqual(['menu@100', 'inner@510']);
  });

  test("subscribers hear pause and scale, their ancestors' too", () => {
    const { scheduler, log, note } = createWorld();
    const inner = scheduler.scope();
    const stop = inner.subscribe(() => note(inner.paused));
    scheduler.pause();
    scheduler.pause('again');
    scheduler.timeScale = 2;
    stop();
    inner.timeScale = 3;
    expect(log).toEqual(['true@0', 'true@0']);
  });

  test('a scale of 0 is no pause: what is due fires, and frames count', () => {
    const { scheduler, clock, log, noter } = createWorld({ timeScale: 0, frameMs: 10 });
    scheduler.timeout(noter('due'), 0);
    scheduler.timeout(noter('never'), 1);
    scheduler.frames(noter('frames'), 2);
    clock.advance(100);
    expect([log, scheduler.paused]).toEqual([['due@0', 'frames@20'], false]);
  });

  test('clear cancels every kind of timer here and below, and the scope works on', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const scope = scheduler.scope();
    const inner = scope.scope({ independent: true });
    const never = noter('never');
    const timers = [
      inner.timeout(never, 0),
      inner.timeout(never, { until: clock.wallTime + 5 }),
      inner.frames(never, 1),
      scope.everyFrame(never),
      scope.repeat(never, 5),
      scope.timeout(never, Infinity),
    ];
    timers[4]!.pause();
    scheduler.timeout(noter('outside'), { until: clock.wallTime + 5 });
    expect([scheduler.size, scope.size]).toEqual([7, 6]);
    scope.clear();
    inner.timeout(noter('later'), 10);
    clock.advance(100);
    expect([log, new Set(timers.map((timer) => timer.status))]).toEqual([['outside@5', 'later@10'], new Set(['idle'])]);
  });

  test('after dispose, timers here and below are born idle', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const inner = scheduler.scope({ independent: true });
    const old = inner.timeout(noter('old'), 5);
    scheduler.dispose();
    old.restart();
    scheduler.post(noter('post'));
    const statuses = [old, inner.repeat(noter('inner'), 5), scheduler.scope().timeout(noter('new'), 5)].map(
      (timer) => timer.status,
    );
    clock.advance(100);
    expect([log, statuses]).toEqual([[], ['idle', 'idle', 'idle']]);
  });
});

describe('hidden pages', () => {
  test.each([
    ['run', 'end@5000'],
    ['pause', 'end@15000'],
  ] as const)("with whenHidden '%s', a timeout gives %s", (whenHidden, expected) => {
    const { scheduler, clock, log, noter } = createWorld({ whenHidden });
    scheduler.scope().timeout(noter('end'), 5000);
    clock.advance(1000);
    clock.hidden = true;
    clock.advance(10_000);
    clock.hidden = false;
    clock.advance(10_000);
    expect(log).toEqual([expected]);
  });

  test('timers fire without frames, and frames do not count', () => {
    const { scheduler, clock, log, noter } = createWorld();
    clock.hidden = true;
    scheduler.timeout(noter('timeout'), 3000);
    scheduler.frames(noter('frames'), 1);
    scheduler.everyFrame(noter('everyFrame'));
    clock.step(10);
    clock.advance(9000);
    expect(log).toEqual(['timeout@3000']);
  });
});

describe('frames', () => {
  test.each([30, 60, 144])('a frame timer counts frames at %d Hz', (hertz) => {
    const { scheduler, clock } = createWorld({ frameMs: 1000 / hertz, timeScale: 3 });
    const calls: number[] = [];
    let frame = 0;
    scheduler.frames(() => calls.push(frame), 40, { times: Infinity });
    for (frame = 1; frame <= 125; frame++) clock.step();
    expect(calls).toEqual([40, 80, 120]);
  });

  test('frames of a paused scope do not count, and the handle speaks in frames', () => {
    const { scheduler, clock, log, noter } = createWorld({ frameMs: 10 });
    const timer = scheduler.frames(noter('end'), 5);
    clock.advance(20);
    scheduler.pause();
    clock.step(100);
    scheduler.resume();
    timer.extend(2);
    expect([timer.duration, timer.elapsed, timer.remaining]).toEqual([7, 2, 5]);
    expect(() => timer.restart('1s')).toThrow('restart: delay must be an integer');
    clock.advance(100);
    expect(log).toEqual(['end@170']);
  });

  test('delta is scope time, clamped, and leaves pauses out', () => {
    const { scheduler, clock } = createWorld({ timeScale: 2 });
    const deltas: number[] = [];
    const timer = scheduler.everyFrame((delta) => deltas.push(delta));
    clock.step(10);
    clock.step(1000);
    for (const held of [timer, scheduler]) {
      held.pause();
      clock.step(50);
      held.resume();
      clock.step(5);
    }
    expect(deltas).toEqual([20, 250, 10, 10]);
  });
});

describe('dates', () => {
  test("a date ignores its scope's pause and scale", () => {
    const { scheduler, clock, log, noter } = createWorld({ paused: true, timeScale: 5 });
    scheduler.scope().timeout(noter('date'), { until: clock.wallTime + 5000 });
    clock.advance(9000);
    expect(log).toEqual(['date@5000']);
  });

  test('its own pause holds the callback, not the date', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.timeout(noter('date'), { until: clock.wallTime + 500 });
    timer.pause();
    clock.advance(200);
    expect(timer.remaining).toBe(300);
    clock.advance(800);
    timer.resume();
    clock.advance(100);
    expect(log).toEqual(['date@1000']);
  });

  test('after sleep a date fires once, and a duration takes no notice', () => {
    const { scheduler, clock, log, noter } = createWorld();
    scheduler.timeout(noter('date'), { until: clock.wallTime + 600_000 });
    scheduler.timeout(noter('duration'), '10m');
    clock.advance(100);
    clock.wallTime += 3_600_000;
    clock.advance(1000);
    expect(log).toEqual(['date@100']);
  });

  test('it follows getWallTime, also when that is set back', () => {
    let skew = 1000;
    const { scheduler, clock, log, noter } = createWorld({ getWallTime: (): number => clock.wallTime + skew });
    const timer = scheduler.timeout(noter('date'), { until: clock.wallTime + 3000 });
    expect(timer.remaining).toBe(2000);
    skew = -4000;
    expect(timer.remaining).toBe(7000);
    clock.advance(9000);
    expect(log).toEqual(['date@7000']);
  });

  test('a date made between two milliseconds is not missed by rounding', () => {
    for (let steps = 1; steps < 30; steps++) {
      const { scheduler, clock } = createWorld();
      scheduler.timeout(() => {}, { until: clock.wallTime + 1e6 });
      for (let step = 0; step < steps; step++) clock.step();
      const timer = scheduler.timeout(() => {}, { until: clock.wallTime + 5000 });
      clock.advance(5000);
      expect(timer.status).toBe('done');
    }
  });

  test.each([() => NaN, () => fail()])(
    "a broken getWallTime is reported once, and the clock's time stands in",
    (getWallTime) => {
      const { scheduler, clock, log, noter, errors } = createWorld({ getWallTime });
      scheduler.timeout(noter('date'), { until: clock.wallTime + 5000 });
      clock.advance(9000);
      expect([log, errors.length]).toEqual([['date@5000'], 1]);
    },
  );
});

test('everyFrame timers of a scope that resumes during a frame go on in the next one', () => {
  const { scheduler, clock, log, noter } = createWorld({ frameMs: 10 });
  const scope = scheduler.scope({ paused: true });
  scope.everyFrame(noter('frame'));
  scheduler.timeout(() => scope.resume(), 30);
  clock.advance(50);
  expect(log).toEqual(['frame@40', 'frame@50']);
});
