import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from 'puppeteer-core';
import { describe, expect, test } from 'vitest';
import { setUpChromium } from '../../support/tabs.ts';
import { addOffscreenFrame, logOf, setUpSite, travel } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();

function untilStatus(page: Page | Frame, status: string): Promise<void> {
  return expect.poll(() => page.evaluate(() => document.querySelector('output')?.textContent)).toBe(status);
}

/** Opens a page whose timer is saved under `key`, and waits until it has been restored. */
async function openChest(key: string, status = 'idle'): Promise<Page> {
  const { page } = await openTab(`${origins[0]}?key=${key}`);
  await untilStatus(page, status);
  return page;
}

const elapsedOf = (page: Page) => page.evaluate(() => chest.elapsed);
const durationOf = (page: Page) => page.evaluate(() => chest.duration);

describe('across a reload', () => {
  test.each(['local', 'local&session'])('a running timer counts the time away (?key=%s)', async (key) => {
    const start = Date.now();
    const page = await openChest(key);
    await page.evaluate(() => chest.start());
    await page.goto('about:blank');
    await sleep(500);
    await page.goto(`${origins[0]}?key=${key}`);
    await page.reload();
    await untilStatus(page, 'running');
    const elapsed = await elapsedOf(page);
    expect(elapsed).toBeGreaterThanOrEqual(500);
    expect(elapsed).toBeLessThanOrEqual(Date.now() - start);
  });

  test('a paused timer stands still', async () => {
    const page = await openChest('paused');
    await page.evaluate(async () => (chest.start(), await scheduler.wait(50), chest.pause()));
    const elapsed = await elapsedOf(page);
    await page.reload();
    await untilStatus(page, 'paused');
    expect(await elapsedOf(page)).toBeCloseTo(elapsed, 3);
  });

  test('a timer that fell due while away fires once, and not again', async () => {
    const page = await openChest('due');
    await page.evaluate(() => addEventListener('beforeunload', () => chest.restart(1000)));
    await page.goto('about:blank');
    await sleep(1000);
    await page.goto(`${origins[0]}?key=due`);
    await untilStatus(page, 'done');
    expect(await logOf(page)).toEqual(['opened']);
    await page.reload();
    await untilStatus(page, 'done');
    await page.evaluate(() => scheduler.waitFrames(3));
    expect(await logOf(page)).toEqual([]);
  });
});

describe('two tabs', () => {
  test('follow each other both ways, and write nothing back', async () => {
    const [first, second] = [await openChest('follow'), await openChest('follow')];
    await first.evaluate(() => addEventListener('storage', () => log.push('heard')));
    await first.evaluate(() => chest.start());
    await untilStatus(second, 'running');
    await second.evaluate(() => chest.pause());
    await untilStatus(first, 'paused');
    expect(await elapsedOf(first)).toBeCloseTo(await elapsedOf(second), 3);
    await first.evaluate(() => chest.cancel());
    await untilStatus(second, 'idle');
    expect(await logOf(first)).toEqual(['heard']);
  });

  test('that write at the same moment end up with the same timer', async () => {
    const pages = [await openChest('race'), await openChest('race')];
    const moment = Date.now() + 1500;
    // Both keep their thread until after the moment, so neither hears the other before it has written.
    const writeAtMoment = (moment: number, duration: number) => {
      while (Date.now() < moment);
      chest.restart(duration);
      while (Date.now() < moment + 300);
    };
    await Promise.all(pages.map((page, index) => page.evaluate(writeAtMoment, moment, (index + 1) * 600_000)));
    await sleep(500);
    await expect.poll(async () => new Set(await Promise.all(pages.map(durationOf))).size).toBe(1);
  });

  test('do not share session storage', async () => {
    const first = await openChest('own&session');
    await first.evaluate(() => chest.start());
    const second = await openChest('own&session');
    expect(await second.evaluate(() => [chest.status, localStorage.getItem('own')])).toEqual(['idle', null]);
  });

  test('agree again when one returns from the back/forward cache', async () => {
    const first = await openChest('cached');
    await first.evaluate(() => addEventListener('pageshow', (event) => log.push(event.persisted)));
    await first.goto(`${origins[1]}?away`);
    const second = await openChest('cached');
    await second.evaluate(() => chest.start());
    await first.bringToFront();
    await travel(first, -1, '?key=cached');
    await expect.poll(() => logOf(first)).toEqual([true]);
    await untilStatus(first, 'running');
  });
});

describe('the timer works on, and onError hears once, when storage is', () => {
  async function expectToWorkOn(page: Page | Frame, problem: RegExp): Promise<void> {
    await page.evaluate(() => chest.restart(50));
    await untilStatus(page, 'done');
    expect(await logOf(page)).toEqual([expect.stringMatching(problem), 'opened']);
  }

  /** The second origin has a storage of its own, which these tests may spoil. */
  async function openAfter(prepare: () => void): Promise<Page> {
    const { page } = await openTab(origins[1]!);
    await page.evaluate(() => localStorage.clear());
    await page.evaluate(prepare);
    await page.goto(`${origins[1]}?key=chest`);
    await untilStatus(page, 'idle');
    return page;
  }

  test('full; and it saves again once there is room', async () => {
    const page = await openAfter(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await expectToWorkOn(page, /QuotaExceededError/);
    await page.evaluate(() => (localStorage.removeItem('filler'), chest.restart('1h')));
    await page.reload();
    await untilStatus(page, 'running');
  });

  test('blocked', async () => {
    const { page } = await openTab(origins[0]!);
    const frame = await addOffscreenFrame(page, `${origins[1]}?key=chest`, 'sandbox="allow-scripts"');
    await untilStatus(frame, 'idle');
    await expectToWorkOn(frame, /SecurityError/);
  });

  test('damaged', async () => {
    await expectToWorkOn(await openAfter(() => localStorage.setItem('chest', '{"version":1,')), /"chest".*JSON/);
  });

  test('from a newer version, which is left as it is', async () => {
    const page = await openAfter(() => localStorage.setItem('chest', '{"version":2}'));
    await expectToWorkOn(page, /newer/);
    await page.reload();
    expect(await page.evaluate(() => localStorage.getItem('chest'))).toBe('{"version":2}');
  });
});
