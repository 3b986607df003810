import { Temporal } from 'temporal-polyfill';
import { createSchedule, isDuration, parseDuration } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { PRINTED_DATES, PRINTED_DURATIONS, PRINTED_MOMENT } from '../support/printed-values.ts';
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

  test.each(PRINTED_DATES)('what %s prints, %j, is read', (_, text) =>
    expect(remainingUntil(text)).toBe(PRINTED_MOMENT - START),
  );

  test.each([
    ['03/04/2027', 'the day or the month may come first'],
    ['Thu Mar 04 12:30:00 CST 2027', 'may mean several times'],
    ['Thu Mar  4 18:30:00 2027', 'may mean several times'],
    ['Fri, 04 Mar 2027 18:30:00 +0000', 'a valid Date'],
    ['20270304', 'a valid Date'],
  ])('%j is refused, since %s', (text, cause) => expect(() => remainingUntil(text)).toThrow(cause));

  test('a number of ten digits is epoch seconds, unless the wall time is as small', () => {
    const { scheduler, clock, errors } = createWorld();
    const timer = scheduler.timeout(() => {}, { until: START / 1000 + 60, from: START - 40_000 });
    const schedule = createSchedule(scheduler, () => {}, { every: '1h', from: START / 1000 + 5 });
    expect([timer.remaining, timer.duration, schedule.remaining]).toEqual([60_000, 100_000, 5000]);
    clock.wallTime = new Date(1e9).getTime();
    timer.restart({ until: 2e9 });
    expect([timer.remaining, errors]).toEqual([1e9, []]);
  });
});

test.each(PRINTED_DURATIONS)('what %s prints, %j, is %d ms', (_, text, ms) => expect(parseDuration(text)).toBe(ms));
