import type { Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { setUpChromium } from '../../support/tabs.ts';
import { logOf, setUpSite } from './site.ts';

const origins = setUpSite();
const openTab = setUpChromium();
const open = async (search: string, place?: 'window') => (await openTab(`${origins[0]}?${search}`, place)).page;
const often = { interval: 5 };

test('of two windows that claim a charge at one instant, one wins, 200 times over', async () => {
  const pages = [await open('app=chest&key=claim'), await open('app=chest&key=claim', 'window')];
  const untilReady = (ready: boolean) =>
    expect
      .poll(() => Promise.all(pages.map((page) => page.evaluate(() => globalThis.shared?.ready))), often)
      .toEqual([ready, ready]);
  const claimAt = (time: number) => {
    while (Date.now() < time);
    return claim();
  };
  const winners = [];
  for (let round = 0; round < 200; round++) {
    await untilReady(true);
    const time = Date.now() + 15;
    const results = await Promise.all(pages.map((page) => page.evaluate(claimAt, time)));
    winners.push(results.filter(Boolean).length);
    await untilReady(false);
    await pages[round % 2]!.evaluate(() => shared.reset());
  }
  expect(winners).toEqual(Array(200).fill(1));
});

test('a game is taken from a frozen tab, which does not undo that when it thaws', async () => {
  const untilStatus = (page: Page, status: string) =>
    expect.poll(() => page.evaluate(() => globalThis.savedGame?.status)).toBe(status);
  const build = (page: Page, name: string) =>
    page.evaluate((name) => void savedGame.game!.state.builds.push(name), name);
  const first = await open('app=game&key=frozen');
  await untilStatus(first, 'playing');
  await build(first, 'mill');
  await open('');
  const devTools = await first.createCDPSession();
  await devTools.send('Page.setWebLifecycleState', { state: 'frozen' });

  const second = await open('app=game&key=frozen');
  await untilStatus(second, 'playing');
  await build(second, 'forge');
  await second.evaluate(() => scheduler.wait(1200));
  await devTools.send('Page.setWebLifecycleState', { state: 'active' });
  await untilStatus(first, 'elsewhere');
  await first.close({ runBeforeUnload: true });
  await second.reload();
  await untilStatus(second, 'playing');
  const { gold, builds, periods } = await second.evaluate(() => ({
    ...savedGame.game!.state,
    periods: savedGame.game!.mine.count,
  }));
  expect([gold, builds, await logOf(second)]).toEqual([periods, ['mill', 'forge'], []]);
});

test.each(['quiz', 'game'])('a prerendered %s stores nothing until it is opened', async (app) => {
  // Puppeteer may lose hold of a tab whose prerendered page is opened, so another tab looks at the storage.
  const [observer, page] = [await open(''), await open('')];
  const url = `?app=${app}&key=${app}`;
  const keys = () => observer.evaluate(() => Object.keys(localStorage).sort());
  await page.evaluate((url) => {
    localStorage.clear();
    const rules = Object.assign(document.createElement('script'), { type: 'speculationrules' });
    rules.textContent = JSON.stringify({ prerender: [{ urls: [url] }] });
    document.head.append(rules);
  }, url);
  await expect.poll(keys).toContain('prerendered');
  await page.evaluate(() => scheduler.wait(2500));
  expect(await keys()).toEqual(['prerendered']);

  const openedAt = Date.now();
  await page.evaluate((url) => void setTimeout(() => location.assign(url)), url);
  await expect.poll(keys).toEqual([app, 'opened', 'prerendered'].sort());
  const stored = () => observer.evaluate((key) => JSON.parse(localStorage.getItem(key)!), app);
  await expect.poll(stored).toMatchObject(app === 'quiz' ? { status: 'done' } : { kind: 'game' });
  expect((await stored()).savedAt).toBeGreaterThanOrEqual(openedAt + (app === 'quiz' ? 998 : 0));
});
