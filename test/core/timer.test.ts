import { getEventListeners } from 'node:events';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';

const fields = ({ status, duration, elapsed, remaining, progress, count }: any) => [
  status,
  duration,
  elapsed,
  remaining,
  progress,
  count,
];

test('its fields follow its life', () => {
  const { scheduler, clock } = createWorld();
  const timer = scheduler.timeout(() => {}, 1000, { autoStart: false });
  const seen = [
    () => {},
    () => timer.start(),
    () => clock.advance(250),
    () => timer.start(),
    () => timer.pause(),
    () => timer.resume(),
    () => clock.advance(750),
    () => timer.start(),
    () => timer.cancel(),
  ].map((act) => (act(), fields(timer)));
  expect(seen).toEqual([
    ['idle', 1000, 0, 1000, 0, 0],
    ['running', 1000, 0, 1000, 0, 0],
    ['running', 1000, 250, 750, 0.25, 0],
    ['running', 1000, 250, 750, 0.25, 0],
    ['paused', 1000, 250, 750, 0.25, 0],
    ['running', 1000, 250, 750, 0.25, 0],
    ['done', 1000, 1000, 0, 1, 1],
    ['running', 1000, 0, 1000, 0, 0],
    ['idle', 1000, 0, 1000, 0, 0],
  ]);
});

test('an endless timer counts the time that it has run, and has no progress', () => {
  const { scheduler, clock } = createWorld();
  const timer = scheduler.timeout(() => {}, Infinity);
  clock.advance(300);
  timer.pause();
  clock.advance(300);
  expect(fields(timer)).toEqual(['paused', Infinity, 300, Infinity, 0, 0]);
});

test('a pause loses no time, and lasts until each reason is resumed', () => {
  const { scheduler, clock, log, noter } = createWorld();
  const timer = scheduler.timeout(noter('end'), 10_000);
  clock.advance(900);
  for (const reason of ['hover', 'hover', 'focus']) timer.pause(reason);
  timer.resume('hover');
  timer.resume();
  clock.advance(5000);
  timer.resume('focus');
  clock.advance(20_000);
  expect(log).toEqual(['end@15000']);
});

describe('restart', () => {
  test('it works inside the callback', () => {
    const { scheduler, clock, log, note } = createWorld();
    scheduler.timeout((timer) => (note('call'), timer.restart()), 1000);
    clock.advance(3000);
    expect(log).toEqual(['call@1000', 'call@2000', 'call@3000']);
  });

  test('a debounce among many timers fires once, after the last restart', () => {
    const { scheduler, clock, log, noter } = createWorld();
    for (let index = 0; index < 100; index++) scheduler.timeout(() => {}, 10_000 + index);
    const timer = scheduler.timeout(noter('settled'), 500);
    for (let index = 0; index < 10; index++) {
      clock.advance(400);
      timer.restart();
    }
    clock.advance(1000);
    expect(log).toEqual(['settled@4500']);
  });

  test('count starts again, pause reasons stay, and a new delay holds for later runs', () => {
    const { scheduler, clock } = createWorld();
    const timer = scheduler.repeat(() => {}, 100);
    clock.advance(250);
    timer.pause();
    timer.restart(300);
    timer.restart();
    expect(fields(timer)).toEqual(['paused', 300, 0, 300, 0, 0]);
  });
});

describe('extend', () => {
  test('it changes this period alone, and shifts the grid', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.repeat(noter('tick'), 100);
    timer.extend(50);
    expect(timer.duration).toBe(150);
    clock.advance(350);
    expect(log).toEqual(['tick@150', 'tick@250', 'tick@350']);
  });

  test('a period shortened below the time served fires once', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.repeat(noter('tick'), 100, { mode: 'burst' });
    clock.advance(90);
    timer.extend('-1h');
    clock.advance(100);
    expect(log).toEqual(['tick@90', 'tick@190']);
  });

  test('rounding dust is no duration', () => {
    const timer = createWorld().scheduler.timeout(() => {}, 0.1 + 0.2);
    timer.extend(-0.3);
    expect(timer.duration).toBe(0);
  });

  test('a restart forgets it', () => {
    const timer = createWorld().scheduler.timeout(() => {}, 100);
    timer.extend(50);
    timer.restart();
    expect(timer.duration).toBe(100);
  });
});

describe('replace', () => {
  test('it restarts a live timer with new settings, and refuses any other', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.repeat(noter('old'), 5000);
    clock.advance(1000);
    expect(timer.replace({ callback: noter('new'), delay: 300, times: 1 })).toBe(true);
    clock.advance(9000);
    expect([log, timer.replace({ delay: 5 })]).toEqual([['new@1300'], false]);
  });

  test('keepElapsed keeps the time served and the count', () => {
    const { scheduler, clock, log, note } = createWorld();
    const timer = scheduler.repeat(({ count }) => note(count), 100, { times: 3 });
    clock.advance(140);
    timer.replace({ delay: 50, keepElapsed: true });
    clock.advance(500);
    expect(log).toEqual(['1@100', '2@150', '3@200']);
  });

  test('times lowered to the count makes no further call', () => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.repeat(noter('call'), 100, { onDone: noter('done') });
    clock.advance(250);
    timer.replace({ times: 2, keepElapsed: true });
    clock.advance(500);
    expect(log).toEqual(['call@100', 'call@200', 'done@250']);
  });
});

describe('signals', () => {
  test('each run has its own, which a finish does not abort', () => {
    const { scheduler, clock } = createWorld();
    const timer = scheduler.timeout(() => {}, 10);
    const first = timer.signal;
    clock.advance(10);
    expect(first.aborted).toBe(false);
    timer.restart();
    const second = timer.signal;
    expect([first.aborted, second.aborted]).toEqual([true, false]);
    clock.advance(10);
    expect([timer.cancel(), second.aborted, timer.status]).toEqual([false, true, 'done']);
  });

  test('one first read after a cancel is aborted', () => {
    const timer = createWorld().scheduler.timeout(() => {}, 10);
    timer.cancel();
    expect(timer.signal.aborted).toBe(true);
  });

  test('the signal option is listened to only while live, and cancels', () => {
    const { scheduler, clock } = createWorld();
    const controller = new AbortController();
    const listeners = () => getEventListeners(controller.signal, 'abort').length;
    const timer = scheduler.timeout(() => {}, 10, { signal: controller.signal });
    clock.advance(10);
    expect(listeners()).toBe(0);
    timer.restart();
    expect(listeners()).toBe(1);
    controller.abort();
    timer.start();
    expect([timer.status, listeners(), scheduler.size]).toEqual(['idle', 0, 0]);
  });
});

test('subscribers hear changes of state, and no frames', () => {
  const { scheduler, clock, log, note } = createWorld();
  const timer = scheduler.repeat(() => {}, 100, { times: 2 });
  timer.subscribe(() => note(timer.status));
  scheduler.everyFrame(() => {}).subscribe(() => note('everyFrame'));
  scheduler.frames(() => {}, 1000).subscribe(() => note('frames'));
  clock.advance(150);
  timer.pause();
  timer.pause();
  timer.resume();
  timer.extend(10);
  clock.advance(100);
  expect(log).toEqual(['running@100', 'paused@150', 'running@150', 'running@150', 'done@210']);
});

test('a finished timeout that cannot start again keeps its count', () => {
  const { scheduler, clock } = createWorld();
  const timer = scheduler.timeout(() => {}, 5);
  clock.advance(5);
  scheduler.dispose();
  timer.restart({ until: 0 });
  expect([timer.status, timer.count]).toEqual(['done', 1]);
});
