import { createScheduler, createServerTime, type DateInput } from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld, fail, START } from '../support/world.ts';

const HOUR = 3_600_000;

/** A device that is an hour fast. `trip` gives how long the nth request takes to get there, and to get back. */
function connect(
  trip: (request: number) => [number, number] = () => [100, 100],
  format = (time: number): DateInput => time,
) {
  const world = createWorld();
  const { scheduler, clock } = world;
  const network = scheduler.scope({ independent: true });
  const server = { slept: 0, requests: 0, now: () => START + network.now + server.slept };
  clock.wallTime += HOUR;
  const serverTime = createServerTime(scheduler, async () => {
    const [there, back] = trip(++server.requests);
    await network.wait(there);
    const time = server.now();
    await network.wait(back);
    return format(time);
  });
  return { ...world, server, serverTime, lead: () => serverTime()! - server.now() };
}

test('it asks when it is first read, allows for the round trip, and ignores the device from then on', async () => {
  const { clock, server, serverTime, lead, scheduler } = connect(undefined, (time) => new Date(time).toISOString());
  await clock.advanceAsync(1000);
  expect([server.requests, serverTime(), serverTime(), server.requests]).toEqual([0, null, null, 1]);
  scheduler.pause();
  await clock.advanceAsync(200);
  clock.wallTime -= 5 * HOUR;
  await clock.advanceAsync('25m');
  expect([lead(), server.requests]).toEqual([0, 3]);
});

test("a date that is past by the device's clock waits for it, and then runs", async () => {
  const { clock, serverTime, log, noter, errors } = connect();
  createScheduler({ clock, getWallTime: serverTime }).timeout(noter('closed'), { until: START + 5000 });
  await clock.advanceAsync('10s');
  expect([log, errors]).toEqual([['closed@5000'], []]);
});

test('it asks again after sleep, and a clock that is set forward gains nothing', async () => {
  const { clock, server, serverTime, lead } = connect();
  serverTime();
  for (const slept of [8 * HOUR, 0]) {
    await clock.advanceAsync(1000);
    server.slept += slept;
    clock.wallTime += 8 * HOUR;
    await clock.advanceAsync(1500);
    expect(lead()).toBe(0);
  }
  expect(server.requests).toBe(3);
});

test('a slow answer does not spoil a quick one', async () => {
  const { clock, server, serverTime, lead } = connect((request) => (request === 1 ? [10, 10] : [9000, 10]));
  serverTime();
  await clock.advanceAsync('11m');
  expect([lead(), server.requests]).toEqual([0, 2]);
});

test('it retries a server that fails, is silent or talks nonsense, and reports that run once', async () => {
  let answers = 0;
  const trip = (request: number): [number, number] =>
    request === 1 ? fail('down') : request === 2 ? [Infinity, 0] : [5, 5];
  const { clock, serverTime, server, lead, errors } = connect(trip, (time) => (answers++ ? time : 'soon'));
  serverTime();
  await clock.advanceAsync('1m');
  expect([Math.round(lead()), server.requests, errors.map(({ error }) => error.message)]).toEqual([
    expect.closeTo(0),
    4,
    ['down'],
  ]);
});

test.each(['it', 'its scheduler'])('it asks no more once %s is disposed', async (which) => {
  const { clock, serverTime, server, scheduler } = connect();
  serverTime();
  await clock.advanceAsync(1000);
  (which === 'it' ? serverTime : scheduler).dispose();
  await clock.advanceAsync('1h');
  expect([server.requests, serverTime()]).toEqual([1, START + HOUR + 1000]);
});

test('epoch seconds are read right on a device whose clock has been reset', async () => {
  const { clock, serverTime, log, noter } = connect(undefined, (time) => time / 1000);
  clock.wallTime = new Date('2000-01-01').getTime();
  createScheduler({ clock, getWallTime: serverTime }).timeout(noter('closed'), { until: START / 1000 + 5 });
  await clock.advanceAsync('10s');
  expect(log).toEqual(['closed@5000']);
});
