import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../support/api-server.ts';
import { setUpChromium, textOf } from '../../support/tabs.ts';
import { logOf, setUpSite, untilVisibility } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();

const untilShown = (page: Page, text: string) => expect.poll(() => textOf(page, 'output')).toBe(text);

describe('useIdle in two tabs', () => {
  const AFTER = 8000;

  async function openBoth(name: string) {
    const url = `${origins[0]}?app=session&after=${AFTER}&name=${name}`;
    const { page: hidden } = await openTab(url);
    const { page: shown } = await openTab(url);
    await untilVisibility(hidden, 'hidden');
    return { hidden, shown };
  }

  /** Moves the mouse for longer than a tab takes to go idle. Gives the time just before the last move. */
  async function work(page: Page) {
    let movedAt = Date.now();
    for (let step = 0, end = movedAt + AFTER + 1000; movedAt < end; step++) {
      await sleep(100);
      movedAt = Date.now();
      await page.mouse.move(100 + (step % 2), 100);
    }
    return movedAt;
  }

  async function expectOneLogoutEach(pages: Page[], activeAt: number) {
    for (const page of pages) {
      await untilShown(page, 'idle');
      const times = (await logOf(page)) as number[];
      expect(times).toHaveLength(1);
      expect(times[0]).toBeGreaterThanOrEqual(activeAt + AFTER - 2);
    }
  }

  test('work in one keeps both active, Stay ends both warnings, and then each goes idle once', async () => {
    const { hidden, shown } = await openBoth('both');
    await work(shown);
    await untilShown(hidden, 'warning');
    const stayedAt = Date.now();
    await shown.click('button');
    await untilShown(hidden, 'active');
    await expectOneLogoutEach([shown, hidden], stayedAt);
  });

  test('a tab that was frozen during work in the other does not log out when it thaws', async () => {
    const { hidden, shown } = await openBoth('frozen');
    const session = await hidden.createCDPSession();
    await session.send('Page.setWebLifecycleState', { state: 'frozen' });
    const movedAt = await work(shown);
    await session.send('Page.setWebLifecycleState', { state: 'active' });
    await expectOneLogoutEach([shown, hidden], movedAt);
  });
});

test('usePoll backs off from a failing server, recovers, and rests while offline or hidden', async () => {
  const arrivals: number[] = [];
  let isUp = false;
  const server = await startApi((response) => {
    arrivals.push(performance.now());
    response.writeHead(isUp ? 200 : 503).end();
  });
  const { page } = await openTab(`${origins[0]}?app=status&server=${server}`);
  await expect.poll(() => arrivals.length).toBeGreaterThanOrEqual(3);
  await expect.poll(async () => Number(await textOf(page, 'output'))).toBeGreaterThanOrEqual(3);
  isUp = true;
  await untilShown(page, '0');
  [400, 800, 1600].forEach((wait, index) => expect(arrivals[index + 1]! - arrivals[index]!).toBeGreaterThan(wait - 2));

  /** A call that was under way may still arrive or fail, so the count is taken after that. */
  async function expectRest(leave: () => Promise<unknown>, comeBack: () => Promise<unknown>) {
    await leave();
    await sleep(1500);
    const before = [arrivals.length, await textOf(page, 'output')] as const;
    await sleep(2500);
    expect([arrivals.length, await textOf(page, 'output')]).toEqual(before);
    await comeBack();
    await expect.poll(() => arrivals.length).toBeGreaterThan(before[0]);
    await untilShown(page, '0');
  }
  await expectRest(
    () => page.setOfflineMode(true),
    () => page.setOfflineMode(false),
  );
  await expectRest(
    () => openTab(origins[1]!).then(() => untilVisibility(page, 'hidden')),
    () => page.bringToFront(),
  );
  expect(await logOf(page)).toEqual([]);
});
