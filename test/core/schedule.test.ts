import { createSchedule, type When } from 'tickloom/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorld, fail, START } from '../support/world.ts';

const HOUR = 3_600_000;

/** Its log has the date of each call, in hours from the start. */
function scheduling(when: When) {
  const world = createWorld();
  const hours: number[] = [];
  const schedule = createSchedule(world.scheduler, (date) => hours.push((+date - START) / HOUR), when);
  return { ...world, schedule, hours };
}

test('it calls at each date, whatever the pause and scale of its scope', () => {
  const { scheduler, clock, schedule, hours } = scheduling({ every: '1h', from: START - HOUR / 2 });
  expect([schedule.status, schedule.remaining, schedule.progress]).toEqual(['running', HOUR / 2, 0.5]);
  scheduler.pause();
  clock.advance('2.5h');
  expect(hours).toEqual([0.5, 1.5, 2.5]);
});

test('a `from` that is still to come is the first date', () => {
  const { clock, hours } = scheduling({ every: '1h', from: START + 3 * HOUR });
  clock.advance('4h');
  expect(hours).toEqual([3, 4]);
});

test('it calls once with the latest date that it missed, and never again with that one', () => {
  const { clock, hours } = scheduling({ every: '1h' });
  clock.wallTime += 3.5 * HOUR;
  clock.advance('1s');
  clock.wallTime = START;
  clock.advance('4h');
  expect(hours).toEqual([3, 1, 2, 4]);
});

test('a clock that goes back brings the earlier dates that it has not called for', () => {
  const { clock, hours } = scheduling({ every: '1h' });
  clock.wallTime -= 1.5 * HOUR;
  clock.advance('2.5h');
  expect(hours).toEqual([-1, 0, 1]);
});

test('a function gives local midnight, across a change to summer time', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { scheduler, clock } = createWorld();
  clock.wallTime = Date.parse('2027-03-27T12:00Z');
  clock.hidden = true;
  const dates: string[] = [];
  createSchedule(
    scheduler,
    (date) => dates.push(date.toISOString()),
    (after) => after.setHours(24, 0, 0, 0),
  );
  clock.advance('2d');
  expect(dates).toEqual(['2027-03-27T23:00:00.000Z', '2027-03-28T22:00:00.000Z']);
});

test('it is done after its last date', () => {
  const { clock, schedule, hours, scheduler } = scheduling((after) => (+after < START + HOUR ? START + HOUR : null));
  clock.advance('2h');
  expect([hours, schedule.status, scheduler.size]).toEqual([[1], 'done', 0]);
});

test('after a cancel, start goes on with the next date to come', () => {
  const { clock, schedule, hours } = scheduling({ every: '1h' });
  expect([schedule.cancel(), schedule.cancel()]).toEqual([true, false]);
  clock.advance('2.5h');
  schedule.start();
  clock.advance('1h');
  expect(hours).toEqual([3]);
});

test('its callback may cancel it, and one that throws does not stop it', () => {
  const { scheduler, clock, errors } = createWorld();
  const schedule = createSchedule(scheduler, () => (errors.length ? schedule.cancel() : fail()), { every: '1s' });
  clock.advance('5s');
  expect([errors.length, schedule.status]).toEqual([1, 'idle']);
});

test.each<[When, string]>([
  [(after) => after, 'the result of when must be later than its argument'],
  [() => 'soon', 'the result of when must be a valid Date'],
  [() => fail(), 'boom'],
])('a function that gives no next date is reported, and stops it', (when, message) => {
  const { clock, schedule, errors, hours } = scheduling(when);
  clock.advance('1s');
  expect([schedule.status, hours, errors.map(({ error }) => error.message)]).toEqual([
    'idle',
    [],
    [expect.stringContaining(message)],
  ]);
});

test.each<[any, string]>([
  ['1h', `when must be like { every: '1h' }, or a function, got "1h"`],
  [{ every: 0 }, 'when.every must be longer than 0'],
  [{ every: '1 month' }, 'when.every must be in weeks or smaller units'],
  [{ every: 5, from: 'noon' }, 'when.from must be a valid Date'],
])('%j is refused', (when, message) => expect(() => scheduling(when)).toThrow(`createSchedule: ${message}`));

test.each<When>([{ every: '1s' }, (after) => Math.floor(+after / 1000) * 1000 + 1000])(
  'after a year asleep it gets the latest second',
  (when) => {
    const { clock, hours } = scheduling(when);
    clock.wallTime += 365 * 24 * HOUR + 500;
    clock.step(0);
    expect(hours).toEqual([365 * 24]);
  },
);

test('a clock that was a year ahead for a second does not silence it', () => {
  const { clock, hours } = scheduling({ every: '1h' });
  clock.advance('2.5h');
  for (const jump of [365 * 24 * HOUR, -365 * 24 * HOUR - 2 * HOUR]) {
    clock.wallTime += jump;
    clock.advance('1s');
  }
  clock.advance('4h');
  expect(hours).toEqual([1, 2, 365 * 24 + 2, 3, 4]);
});

test.each([
  ['west', 'America/Los_Angeles', [8, 32]],
  ['east', 'America/Sao_Paulo', [3, 27]],
])('when the device moves %s, it calls once for each midnight there', (_, zone, expected) => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { clock, hours } = scheduling((after) => after.setHours(24, 0, 0, 0));
  clock.hidden = true;
  vi.stubEnv('TZ', zone);
  clock.advance('40h');
  expect(hours).toEqual(expected);
});

test.each([
  ['is still to come', 200],
  ['passes meanwhile', 600_000],
])("a last date that %s gets its call, whatever the device's clock says until the time is known", (_, wait) => {
  let isKnown = false;
  const { clock, scheduler } = createWorld({
    getWallTime: (): number | null => (isKnown ? clock.wallTime - HOUR : null),
  });
  const [date, calls] = [START + 300_000, [] as number[]];
  clock.wallTime += HOUR;
  const schedule = createSchedule(
    scheduler,
    (date) => calls.push(+date),
    (after) => (+after < date ? date : null),
  );
  clock.advance(wait);
  isKnown = true;
  clock.advance('10m');
  expect([calls, schedule.status]).toEqual([[date], 'done']);
});
