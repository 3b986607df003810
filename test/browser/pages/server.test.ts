import { expect, test } from 'vitest';
import { startApi } from '../../support/api-server.ts';
import { setUpChromium } from '../../support/tabs.ts';
import { logOf, setUpSite } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();
const HOUR = 3_600_000;

test('a poll that fails backs off from its own call, and one that hangs is never doubled and is aborted', async () => {
  const arrivals: number[] = [];
  let abandoned = 0;
  const server = await startApi((response, number) => {
    arrivals.push(performance.now());
    if (number <= 3) response.writeHead(number < 3 ? 503 : 200).end();
    else response.on('close', () => abandoned++);
  });
  const { page } = await openTab(origins[0]!);
  const poll = await page.evaluateHandle((server) => {
    const onError = (error: unknown) => log.push(String(error));
    const task = async (timer: typeof chest) => {
      const { ok } = await fetch(server, { signal: timer.signal });
      timer.restart(ok ? 50 : 600);
      if (!ok) throw new Error('unavailable');
    };
    return tickloom.createScheduler({ onError }).repeat(task, 50, { mode: 'gap', immediate: true });
  }, server);

  await expect.poll(() => arrivals.length).toBe(4);
  await page.evaluate(() => scheduler.wait(1000));
  expect([arrivals.length, abandoned]).toEqual([4, 0]);
  expect(Math.min(arrivals[1]! - arrivals[0]!, arrivals[2]! - arrivals[1]!)).toBeGreaterThanOrEqual(599);
  await poll.evaluate((timer) => timer.cancel());
  await expect.poll(() => abandoned).toBe(1);
  expect(await logOf(page)).toEqual(['Error: unavailable', 'Error: unavailable']);
});

test("on a server's time, neither a date nor real time is moved by a changed device clock", async () => {
  const serverNow = () => Date.now() - 5 * HOUR;
  const server = await startApi((response) => response.end(String(serverNow())));
  const { page } = await openTab(origins[0]!);
  const closesAt = serverNow() + 3000;
  const [closedAt, realTimeStatus] = await page.evaluate(
    async (server, closesAt) => {
      const askServer = async () => Number(await (await fetch(server)).text());
      const offset = (await askServer()) - performance.now();
      const auction = tickloom.createScheduler({ realTime: true, getWallTime: () => performance.now() + offset });
      const minute = auction.timeout(() => {}, '1m');
      const closed = auction.wait({ until: closesAt });
      const { now } = Date;
      Date.now = () => now() + 86_400_000;
      await closed;
      return [await askServer(), minute.status];
    },
    server,
    closesAt,
  );
  expect(closedAt).toBeGreaterThanOrEqual(closesAt - 1);
  expect(realTimeStatus).toBe('running');
});
