import { Temporal } from 'temporal-polyfill';
import { createManualClock, createScheduler, isDuration, parseDuration } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld, fail, START } from '../support/world.ts';

describe('durations', () => {
  test.each([
    ['500', 500],
    ['500ms', 500],
    [' 2 S ', 2000],
    ['90 sec', 90_000],
    ['2 minutes', 120_000],
    ['1m 30s', 90_000],
    ['1h30m', 5_400_000],
    ['1 day 2 hrs', 93_600_000],
    ['1.1s', 1100],
    ['.5s', 500],
    ['1e3ms', 1000],
    ['2\u00a0s', 2000],
    ['-1m 30s', -90_000],
    ['30d', 2_592_000_000],
    ['Infinity', Infinity],
    ['2 weeks', 1_209_600_000],
    ['1w 1d', 691_200_000],
    ['1 hour, 2 minutes, and 3 seconds', 3_723_000],
    ['1 min. and 30 sec.', 90_000],
    ['5 min.', 300_000],
    ['1m.5s', 60_500],
    ['PT15M', 900_000],
    ['-p1dt0,5s', -86_400_500],
    ['P0Y0M0DT0H15M0S', 900_000],
    ['00:15:00', 900_000],
    ['100:00:01.25', 360_001_250],
  ])('%j is %d ms', (text, ms) => expect(parseDuration(text)).toBe(ms));

  test.each([
    '1,500s',
    '00:60:00',
    '00:00:60',
    '1m,',
    '1m and',
    'P',
    'PT',
    'PT1.5H30M',
    '',
    ' ',
    's',
    '1m 30',
    '1 500',
    '1s 1s',
    '1.2.3s',
    '1m -5s',
    '1e999',
    '5 s later',
  ])('%j is refused by name and value', (text) =>
    expect(() => parseDuration(text)).toThrow(
      `parseDuration: text must be a duration like 500, '2s' or '1m 30s', got ${JSON.stringify(text)}`,
    ),
  );

  test.each<[any, string]>([
    ['2 months', 'months and years vary in length'],
    ['1y', 'months and years vary in length'],
    ['P1M', 'months and years vary in length'],
    ['P1Y2D', 'months and years vary in length'],
    [{ months: 1 }, 'months and years vary in length'],
    [Temporal.Duration.from('P1Y'), 'vary in length, got a Temporal.Duration "P1Y"'],
    ['1:30', 'two fields may be hours or minutes'],
    [{ minute: 15 }, 'only the fields weeks, days, hours, minutes'],
    [{ hours: 1, mins: 15 }, 'only the fields weeks, days, hours, minutes'],
    [{ minutes: '15' }, 'minutes must be a finite number, got "15"'],
  ])('%j is refused, with the cause', (value, cause) => expect(() => parseDuration(value)).toThrow(cause));

  test('objects go through parseDuration, and the error elsewhere says so', () => {
    const objects = [{ minutes: 15 }, { hours: 0.25, years: 0 }, Temporal.Duration.from('PT15M')];
    expect(objects.map(parseDuration)).toEqual([900_000, 900_000, 900_000]);
    for (const delay of objects) expect(() => createWorld().scheduler.wait(delay as any)).toThrow('`parseDuration`');
  });

  test('isDuration says what a timer would take, and never throws', () => {
    const hostile = new Proxy({}, { get: () => fail() });
    expect([5, -1, Infinity, '1m 30s', 'PT1S'].filter((value) => !isDuration(value))).toEqual([]);
    expect([NaN, '5x', '1:30', null, 5n, { minutes: 1 }, 'x'.repeat(999), hostile].some(isDuration)).toBe(false);
  });
});

describe('dates', () => {
  const remainingUntil = (until: any) => createWorld().scheduler.timeout(() => {}, { until }).remaining;

  test.each([
    [new Date(START + 5), 5],
    [START + 5, 5],
    ['2027-01-01T00:00:01Z', 1000],
    ['2027-01-01 00:01z', 60_000],
    ['2027-01-01T02:00:00.2509+02:00', 250],
    ['2026-12-31 19:00:01 -0500', 1000],
    ['2027-03-04T10:30', new Date(2027, 2, 4, 10, 30).getTime() - START],
    ['2028-02-29', new Date(2028, 1, 29).getTime() - START],
    ['2027-01-01 00:00:01 UTC', 1000],
    ['2027-01-02 gmt', 86_400_000],
    ['2027-01-01 00:00:01 +0000 UTC', 1000],
    ['2027-01-01 1:00Z', 3_600_000],
    ['Fri, 01 Jan 2027 00:00:02 GMT', 2000],
    ['2027-01-01T01:00:03+01:00[Europe/Paris]', 3000],
    [Temporal.Instant.fromEpochMilliseconds(START + 4), 4],
    [Temporal.ZonedDateTime.from('2027-01-01T09:00:05[Asia/Tokyo]'), 5000],
    [Infinity, Infinity],
  ])('%j is read exactly, in local time when it has no zone', (until, ms) => expect(remainingUntil(until)).toBe(ms));

  test.each([
    '03/04/2027',
    '2027-02-30',
    '2027-13-01',
    '2027-01-01T25:00',
    '',
    'tomorrow',
    'March 4',
    'Tue, 30 Feb 2027 00:00:00 GMT',
    '2027-01-01 09:00 +02:00 UTC',
    NaN,
    new Date(NaN),
    null,
  ])('%j is refused', (until) =>
    expect(() => remainingUntil(until)).toThrow(/^timeout: delay.until must be a valid Date.*, got /),
  );

  test.each<[any, string]>([
    [new Date(START), '`{ until: date }`'],
    [Temporal.Instant.fromEpochMilliseconds(START), '`{ until: date }`, got a Temporal.Instant'],
    [{ until: Temporal.PlainDate.from('2027-03-04') }, 'got a Temporal.PlainDate "2027-03-04"'],
    [{ until: '2027-03-04T10:00[Europe/Paris]' }, 'an offset before any [zone]'],
  ])('the delay %j is refused, with the cause', (delay, cause) =>
    expect(() => createWorld().scheduler.timeout(() => {}, delay)).toThrow(cause),
  );

  test('epoch seconds are reported once, and still read as milliseconds', () => {
    const { scheduler, clock, errors, log, noter } = createWorld();
    const timer = scheduler.timeout(noter('due'), { until: START / 1000 + 60 }, { label: 'token' });
    clock.advance(0);
    timer.restart();
    expect(log).toEqual(['due@0']);
    expect(errors.map(({ error, label }) => [label, error.message])).toEqual([
      ['token', 'timeout: delay.until must be epoch ms, not seconds: multiply by 1000, got 1798761660'],
    ]);
    clock.wallTime = 1e9;
    timer.restart({ until: 2e9 });
    expect(errors).toHaveLength(1);
  });
});

describe('bad input', () => {
  const noop = () => {};
  test.each<[string, (scheduler: any, timer: any) => unknown, ErrorConstructor]>([
    ['timeout: delay .* got NaN', (s) => s.timeout(noop, NaN), RangeError],
    ['timeout: delay .* got undefined', (s) => s.timeout(noop), TypeError],
    ['timeout: delay .* got {"untill":1}', (s) => s.timeout(noop, { untill: 1 }), TypeError],
    ['timeout: callback .* got 5', (s) => s.timeout(5, noop), TypeError],
    ['timeout: signal .* got {}', (s) => s.timeout(noop, 5, { signal: {} }), TypeError],
    ['timeout: options .* got 3', (s) => s.timeout(noop, 5, 3), TypeError],
    ['repeat: period .* got 0', (s) => s.repeat(noop, 0), RangeError],
    ['repeat: period .* got "-1s"', (s) => s.repeat(noop, '-1s'), RangeError],
    ['repeat: times .* got 1.5', (s) => s.repeat(noop, 5, { times: 1.5 }), RangeError],
    ['repeat: times .* got 0', (s) => s.repeat(noop, 5, { times: 0 }), RangeError],
    ['repeat: mode .* got "fast"', (s) => s.repeat(noop, 5, { mode: 'fast' }), RangeError],
    ['frames: frames .* got 1.5', (s) => s.frames(noop, 1.5), RangeError],
    ['frames: frames .* got 0', (s) => s.frames(noop, 0, { times: 2 }), RangeError],
    ['everyFrame: maxDelta .* got 0', (s) => s.everyFrame(noop, { maxDelta: 0 }), RangeError],
    ['everyFrame: order .* got NaN', (s) => s.everyFrame(noop, { order: NaN }), RangeError],
    ['post: callback .* got null', (s) => s.post(null), TypeError],
    ['wait: delay .* got "soon"', (s) => s.wait('soon'), TypeError],
    ['waitFor: test .* got true', (s) => s.waitFor(true), TypeError],
    ['scheduler: timeScale .* got -1', (s) => (s.timeScale = -1), RangeError],
    ['scope: timeScale .* got Infinity', (s) => s.scope({ timeScale: Infinity }), RangeError],
    ['scope: whenHidden .* got "stop"', (s) => s.scope({ whenHidden: 'stop' }), RangeError],
    ['restart: delay .* got 0', (_, timer) => timer.restart(0), RangeError],
    ['extend: by .* got "1:30"', (_, timer) => timer.extend('1:30'), TypeError],
    ['replace: times .* got -1', (_, timer) => timer.replace({ callback: noop, delay: 5, times: -1 }), RangeError],
    ['pause: reason .* got 5', (_, timer) => timer.pause(5), TypeError],
    ['createScheduler: clock .* got {}', () => createScheduler({ clock: {} as any }), TypeError],
    ['createManualClock: frameMs .* got 0', () => createManualClock({ frameMs: 0 }), RangeError],
    ['advance: ms .* got -1', () => createManualClock().advance(-1), RangeError],
  ])('"%s" is thrown, and nothing changes', (message, act, kind) => {
    const { scheduler, clock, log, noter } = createWorld();
    const timer = scheduler.repeat(noter('tick'), 100);
    clock.advance(50);
    expect(() => act(scheduler, timer)).toThrow(new RegExp(`^${message.replace(/[{}]/g, '\\$&')}$`));
    expect(() => act(scheduler, timer)).toThrow(kind);
    clock.advance(150);
    expect([log, scheduler.size]).toEqual([['tick@100', 'tick@200'], 1]);
  });
});
