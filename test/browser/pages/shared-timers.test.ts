import type { Page } from 'puppeteer-core';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../support/api-server.ts';
import { setUpChromium } from '../../support/tabs.ts';
import { logOf, setUpSite, untilVisibility } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();

const untilRestored = (page: Page) => expect.poll(() => page.evaluate(() => 'shared' in globalThis)).toBe(true);
const storedIn = (page: Page, key: string) => page.evaluate((key) => localStorage.getItem(key), key);

async function open(search: string, place?: 'window'): Promise<Page> {
  const { page } = await openTab(`${origins[0]}?${search}`, place);
  await untilRestored(page);
  return page;
}

/** Waits until a page has logged this many more entries. */
async function untilMore(page: Page, more: number): Promise<void> {
  const { length } = await logOf(page);
  await expect.poll(async () => (await logOf(page)).length).toBeGreaterThanOrEqual(length + more);
}

const upTo = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

describe('a chest', () => {
  test('opens once in three loads, and is ready after the storage is cleared', async () => {
    const page = await open('app=chest&key=loads');
    const opened = [];
    for (const clears of [false, false, true, false]) {
      opened.push(await page.evaluate(() => shared.trigger()));
      if (clears) await page.evaluate(() => localStorage.removeItem('loads'));
      await page.reload();
      await untilRestored(page);
    }
    expect(opened).toEqual([true, false, false, true]);
  });

  test('is not rolled back when an old, hidden and paused tab is closed', async () => {
    const old = await open('app=chest&key=old&pause');
    await old.evaluate(() => shared.trigger());
    const played = await open('app=chest&key=old&pause');
    await untilVisibility(old, 'hidden');
    await played.evaluate(() => scheduler.wait(1500));
    const [before, text] = [await played.evaluate(() => shared.elapsed), await storedIn(played, 'old')];
    await old.close({ runBeforeUnload: true });
    await played.evaluate(() => scheduler.wait(500));
    expect(await storedIn(played, 'old')).toBe(text);
    expect(await played.evaluate(() => shared.elapsed)).toBeGreaterThanOrEqual(before + 499);
  });

  test('counts a sleep, played by a jump of Date.now, in the open tab and after a reload', async () => {
    const page = await open('app=chest&key=sleep');
    const hoursLeft = () => page.evaluate(() => Math.round(shared.remaining / 3_600_000));
    const sleep = () => {
      const { now } = Date;
      Date.now = () => now() + 8 * 3_600_000;
    };
    await page.evaluate(() => shared.trigger());
    await page.evaluate(sleep);
    await expect.poll(hoursLeft).toBe(16);
    await page.evaluateOnNewDocument(sleep);
    await page.reload();
    await untilRestored(page);
    expect(await hoursLeft()).toBe(16);
  });
});

describe.each([undefined, 'window'] as const)("with 'every-tab', in a second %s", (place) => {
  test('both log out at each date, once', async () => {
    const search = `app=logout&key=logout-${place}`;
    const pages = [await open(search), await open(search, place)];
    for (let run = 1; run <= 3; run++) {
      await pages[run % 2]!.evaluate(() => shared.restart({ until: Date.now() + 400 }));
      for (const page of pages) await expect.poll(async () => (await logOf(page)).length).toBeGreaterThanOrEqual(run);
    }
    await pages[0]!.evaluate(() => scheduler.wait(1200));
    for (const page of pages) expect(await logOf(page)).toHaveLength(3);
  });

  test('each gets every period of a repeat, once', async () => {
    const search = `app=mine&key=every-${place}`;
    const pages = [await open(search), await open(search, place)];
    for (const page of pages) await untilMore(page, 10);
    for (const page of pages) {
      const periods = (await logOf(page)) as number[];
      expect(periods).toEqual(upTo(periods[0]!, periods.at(-1)!));
    }
  });
});

test("a 'gap' poll in two windows has no request aborted", async () => {
  const server = await startApi((response, number) => void setTimeout(() => response.end(), (number * 70) % 200));
  const search = `app=poll&key=poll&server=${encodeURIComponent(server)}`;
  const pages = [await open(search), await open(search, 'window')];
  for (const page of pages) await untilMore(page, 9);
  for (const page of pages) expect(new Set(await logOf(page))).toEqual(new Set(['answered']));
});

test("with 'one-tab', each period is paid once, by a visible tab, as tabs open, hide, freeze and close", async () => {
  const search = 'app=mine&key=one&calls=one-tab';
  const paid: number[] = [];
  /** Waits until this page makes the calls, and checks that the others then make none. */
  async function expectCaller(caller: Page, ...others: Page[]) {
    await untilMore(caller, 2);
    const before = await Promise.all(others.map(logOf));
    await untilMore(caller, 5);
    expect(await Promise.all(others.map(logOf))).toEqual(before);
  }
  /** Takes a page's calls, and has it leave in the same task. */
  async function leave(page: Page) {
    paid.push(...((await page.evaluate(() => (dispatchEvent(new Event('pagehide')), log))) as number[]));
    await page.close();
  }

  const first = await open(search);
  await expectCaller(first);
  const second = await open(search);
  await expectCaller(second, first);
  await first.bringToFront();
  await expectCaller(first, second);

  await openTab('about:blank');
  await untilVisibility(first, 'hidden');
  for (const [frozen, other] of [
    [first, second],
    [second, first],
  ] as const) {
    const devTools = await frozen.createCDPSession();
    await devTools.send('Page.setWebLifecycleState', { state: 'frozen' });
    await untilMore(other, 5);
    await devTools.send('Page.setWebLifecycleState', { state: 'active' });
  }

  const third = await open(search, 'window');
  await expectCaller(third, first, second);
  await leave(third);
  await leave(first);
  await untilMore(second, 5);
  await leave(second);
  expect(paid.sort((a, b) => a - b)).toEqual(upTo(1, paid.length));
});

test("with 'one-tab', another takes over from a window that is closed without warning", async () => {
  const search = 'app=mine&key=closed&calls=one-tab';
  const first = await open(search);
  await untilMore(first, 1);
  const second = await open(search, 'window');
  await first.close();
  await untilMore(second, 3);
  expect(await logOf(second)).not.toContain(1);
});
