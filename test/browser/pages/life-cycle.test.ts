import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { describe, expect, test } from 'vitest';
import { setUpChromium } from '../../support/tabs.ts';
import { addOffscreenFrame, logOf, setUpSite, travel, untilVisibility } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();
const openPage = async () => (await openTab(origins[0]!)).page;

async function hide(page: Page): Promise<void> {
  await openTab('about:blank');
  await untilVisibility(page, 'hidden');
}

/** In the page: when it next hears `event`, starts timers that fall due while it is away. */
function startTimersOn(event: 'freeze' | 'pagehide'): void {
  const shy = scheduler.scope({ whenHidden: 'pause' });
  const start = () => {
    scheduler.timeout(() => log.push('second'), 600);
    scheduler.timeout(() => log.push('first'), 500);
    const repeat = scheduler.repeat(() => {
      log.push(repeat.periods >= 2 ? 'several periods' : 'one period');
      repeat.cancel();
    }, 700);
    shy.timeout(() => log.push(`shy, ${document.visibilityState}`), 300);
  };
  addEventListener(event, start, { once: true, capture: true });
}

const CAUGHT_UP = ['first', 'second', 'several periods'];

describe('in a hidden tab', () => {
  test('timers fire with no frame, in order and never early, and frame timers wait until it is shown', async () => {
    const page = await openPage();
    await hide(page);
    await page.evaluate(() => {
      const start = performance.now();
      const note = (name: string, delay = 0) => log.push([name, document.hidden, performance.now() - start >= delay]);
      scheduler.frames(() => note('frame'), 1);
      scheduler.timeout(() => note('later', 1500), 1500);
      scheduler.timeout(() => note('date', 699), { until: Date.now() + 700 });
      scheduler.timeout(() => note('sooner', 100), 100);
    });
    await expect.poll(() => logOf(page)).toEqual(['sooner', 'date', 'later'].map((name) => [name, true, true]));
    await page.bringToFront();
    await expect.poll(async () => (await logOf(page)).slice(3)).toEqual([['frame', false, true]]);
  });

  test('a repeat that began on frames goes on without them', async () => {
    const page = await openPage();
    await page.evaluate(() => void scheduler.repeat(() => document.hidden && log.push('call'), 10));
    await hide(page);
    await expect.poll(async () => (await logOf(page)).length).toBeGreaterThanOrEqual(3);
  });

  test('a scope with whenHidden: "pause" stands still, and then goes on', async () => {
    const page = await openPage();
    const shy = await page.evaluateHandle(() => scheduler.scope({ whenHidden: 'pause' }));
    await hide(page);
    const hiddenAt = await shy.evaluate((scope) => (scope.timeout(() => log.push('shy'), 100), scope.now));
    await page.evaluate(() => scheduler.wait(1500));
    expect(await shy.evaluate((scope) => [scope.paused, scope.now, log])).toEqual([true, hiddenAt, []]);
    await page.bringToFront();
    await expect.poll(() => logOf(page)).toEqual(['shy']);
  });

  test('a backlog of posts is not held to the one timeout a second that the browser allows', async () => {
    const page = await openPage();
    await hide(page);
    const first = await page.evaluate(() => {
      // Each of these uses up a wake.
      for (let index = 0; index < 100; index++) {
        scheduler.post(() => {
          for (const end = performance.now() + 6; performance.now() < end;);
        });
      }
      const posts = new Promise((resolve) => scheduler.post(() => resolve('posts')));
      return Promise.race([posts, scheduler.wait('40s').then(() => '40 seconds')]);
    });
    expect(first).toBe('posts');
  });

  test('posts run, and a pool gives results and keeps its timeouts', async () => {
    const page = await openPage();
    await hide(page);
    const outcomes = await page.evaluate(async () => [
      await new Promise((resolve) => scheduler.post(() => resolve('posted'))),
      await pool.run('echo', 'echoed'),
      await pool.run('loopForEver', undefined, { timeout: 100 }).catch((error) => error.name),
    ]);
    expect(outcomes).toEqual(['posted', 'echoed', 'TimeoutError']);
  });
});

test('nothing fires in a frozen tab, and on resuming what fell due fires in order', async () => {
  const page = await openPage();
  const devTools = await page.createCDPSession();
  await page.evaluate(startTimersOn, 'freeze');
  await page.evaluate(() => document.addEventListener('resume', () => log.push('resume')));
  await hide(page);
  await devTools.send('Page.setWebLifecycleState', { state: 'frozen' });
  await sleep(3000);
  await devTools.send('Page.setWebLifecycleState', { state: 'active' });
  await expect.poll(() => logOf(page)).toEqual(['resume', ...CAUGHT_UP]);
});

test('a page from the back/forward cache catches up, and its frames and workers go on', async () => {
  const page = await openPage();
  await page.evaluate(startTimersOn, 'pagehide');
  await page.evaluate(async () => {
    addEventListener('pageshow', (event) => log.push(event.persisted ? 'from the cache' : 'loaded again'));
    await pool.run('echo', 1);
  });
  await page.goto(`${origins[1]}?away`);
  await page.evaluate(() => void addEventListener('pageshow', (event) => log.push(event.persisted)));
  await sleep(3000);
  await travel(page, -1, '');
  await expect.poll(() => logOf(page)).toEqual(['from the cache', ...CAUGHT_UP, 'shy, visible']);
  expect(await page.evaluate(() => Promise.all([scheduler.waitFrames(3), pool.run('echo', 2)]))).toEqual([true, 2]);

  await travel(page, 1, '?away');
  await expect.poll(() => logOf(page)).toEqual([true]);
  expect(await page.evaluate(() => scheduler.wait(50))).toBe(true);
});

test('in an offscreen cross-origin iframe timers and posts run with no frame, and frames return with it', async () => {
  const page = await openPage();
  const frame = await addOffscreenFrame(page, origins[1]!);
  const drawsFrame = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => resolve(true));
      setTimeout(() => resolve(false), 1000);
    });
  await expect.poll(() => frame.evaluate(drawsFrame)).toBe(false);

  await frame.evaluate(() => {
    log.push(document.visibilityState);
    scheduler.frames(() => log.push('frames'), 2);
    scheduler.post(() => {
      log.push('post');
      scheduler.repeat((timer) => log.push(timer.count), 50, { times: 3 });
    });
  });
  await expect.poll(() => logOf(frame)).toEqual(['visible', 'post', 1, 2, 3]);
  await page.$eval('iframe', (element) => element.scrollIntoView());
  await expect.poll(async () => (await logOf(frame)).slice(5)).toEqual(['frames']);
});

describe('when the wall clock is changed', () => {
  const HOUR_MS = 3_600_000;

  async function openWithShiftableDate() {
    const page = await openPage();
    const shift = await page.evaluateHandle(() => {
      const shift = { ms: 0 };
      const { now } = Date;
      Date.now = () => now() + shift.ms;
      return shift;
    });
    return { page, shift };
  }

  test('forward, a date fires and a duration does not', async () => {
    const { page, shift } = await openWithShiftableDate();
    await shift.evaluate((shift, hour) => {
      scheduler.timeout(() => log.push('date'), { until: Date.now() + hour });
      scheduler.timeout(() => log.push('duration'), hour);
      shift.ms = 2 * hour;
      // A timeout of the page's own, which wakes no scheduler.
      setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => log.push('a second on'))), 1000);
    }, HOUR_MS);
    await expect.poll(() => logOf(page)).toEqual(['date', 'a second on']);
  });

  test('back, a date waits and a duration fires', async () => {
    const { page, shift } = await openWithShiftableDate();
    const remaining = await shift.evaluate(async (shift, hour) => {
      const date = scheduler.timeout(() => log.push('date'), { until: Date.now() + 200 });
      shift.ms = -hour;
      await scheduler.wait(1200);
      return date.remaining;
    }, HOUR_MS);
    expect(await logOf(page)).toEqual([]);
    expect(remaining / HOUR_MS).toBeCloseTo(1, 1);
  });

  test('in a hidden tab, a date fires once the tab is shown', async () => {
    const { page, shift } = await openWithShiftableDate();
    await hide(page);
    await shift.evaluate((shift, hour) => {
      scheduler.timeout(() => log.push('date'), { until: Date.now() + hour });
      shift.ms = 2 * hour;
    }, HOUR_MS);
    await page.bringToFront();
    await expect.poll(() => logOf(page)).toEqual(['date']);
  });
});
