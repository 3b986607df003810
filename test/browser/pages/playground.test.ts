import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from 'playwright';
import { describe, expect, test } from 'vitest';
import { goTo, secondsLeft, setUpPlayground, type Tab, TOUR_MS } from './playground-tabs.ts';

const PHONE = { width: 390, height: 844 };

const { open, entries } = setUpPlayground();

function frames({ story }: Tab, count: number): Promise<void> {
  return story.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

function tool({ page }: Tab, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

async function choose(tab: Tab, menu: RegExp, option: string): Promise<void> {
  await tool(tab, menu).click();
  await tab.page.getByRole('option', { name: option, exact: true }).click();
}

function hasFocus(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => element === document.activeElement);
}

function overflow({ story }: Tab): Promise<number> {
  return story.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

describe('layout', () => {
  test('no docs page runs off a phone’s screen', { timeout: TOUR_MS }, async () => {
    const tab = await open('welcome--welcome', PHONE);
    const pages = entries().filter(({ type }) => type === 'docs');
    expect(pages.length).toBeGreaterThan(50);
    for (const { id } of pages) {
      await goTo(tab, id);
      await frames(tab, 2);
      expect.soft(await overflow(tab), id).toBe(0);
    }
  });

  test('on a laptop each story fits, with its time line or graph in view', { timeout: TOUR_MS }, async () => {
    const tab = await open('install--docs');
    const stories = entries().filter(({ type, tags }) => type === 'story' && tags.includes('dev'));
    expect(stories.length).toBeGreaterThan(40);
    for (const { id } of stories.filter(({ title }) => !title.includes('Stress'))) {
      await goTo(tab, id);
      await frames(tab, 2);
      expect.soft(await overflow(tab), id).toBe(0);
      const hidden = await tab.story.evaluate(() =>
        [...document.querySelectorAll('.time-line, .frame-graph')].some(
          (figure) => figure.getBoundingClientRect().bottom > innerHeight,
        ),
      );
      expect.soft(hidden, id).toBe(false);
      const offersUndefined = await tab.page.locator('label', { hasText: 'undefined' }).count();
      expect.soft(offersUndefined, id).toBe(0);
    }
  });

  test('the sidebar’s hooks begin with the provider and the five basic ones', async () => {
    const { page } = await open('hooks-basics-timerprovider--live');
    const names = page.locator('[data-nodetype="component"][data-item-id^="hooks-"] > :first-child');
    await expect
      .poll(async () => (await names.allInnerTexts()).slice(0, 6))
      .toEqual(['TimerProvider', 'useTimeout', 'useRepeat', 'useFrameTimer', 'useSequence', 'useWait']);
  });
});

describe('the panel', () => {
  test('shows code in place of empty controls', async () => {
    const tab = await open('examples-toasts--live');
    const selected = (): Promise<string> => tab.page.getByRole('tab', { selected: true }).innerText();
    await expect.poll(selected).toBe('Code');
    await goTo(tab, 'hooks-basics-usetimeout--live');
    await expect.poll(selected).toMatch(/^Controls/);
  });

  test('shows each file of a sample as it is, and leads to how to install', async () => {
    const { page, story } = await open('hooks-messages-and-workers-useworkertask--live');
    await page.getByRole('tab', { name: 'Code' }).click();
    for (const name of ['primes.tsx', 'primes.worker.ts']) {
      const file = await readFile(join(import.meta.dirname, '../../../stories/hooks/code', name), 'utf8');
      await expect.poll(() => page.getByRole('region', { name }).locator('pre').textContent()).toBe(file.trim());
    }
    await page.getByRole('link', { name: /^How to install/ }).click();
    await expect.poll(() => story.textContent('#storybook-docs')).toContain('npm install');
  });

  test('a bad duration in a control is shown, also when only a click finds it', async () => {
    const { page, story } = await open('hooks-scopes-usetimerscope--live');
    await page.locator('[name="life"]').fill('soon');
    await page.waitForURL(/soon/);
    await story.getByRole('button', { name: 'Blow a bubble' }).click();
    expect(await story.getByRole('alert').textContent()).toMatch(/must be a duration.*soon/);
    await page.locator('[name="life"]').fill('2s');
    await expect.poll(() => story.getByRole('alert').count()).toBe(0);
  });
});

describe('the keyboard', () => {
  test.each([
    [/^Speed of time/, '4×'],
    [/^Theme/, 'Dark'],
  ])('the menu %s stays open through arrow keys, and gives the focus back', async (name, twoDown) => {
    const tab = await open('welcome--welcome');
    await tool(tab, name).press('Enter');
    for (let presses = 0; presses < 2; presses++) await tab.page.locator('[role="option"]:focus').press('ArrowDown');
    await expect.poll(() => hasFocus(tab.page.getByRole('option', { name: twoDown }))).toBe(true);
    await tab.page.keyboard.press('Enter');
    await expect.poll(() => hasFocus(tool(tab, name))).toBe(true);
    await expect.poll(() => tool(tab, name).innerText()).toBe(twoDown);
  });

  test('a story says that its hotkeys need the focus, and keeps the focus when they are used', async () => {
    const { page, story } = await open('hooks-games-usecooldowns--live');
    const notice = story.getByText('To use the hotkeys');
    await notice.waitFor();
    await story.getByText('Cast Frost').click();
    await expect.poll(() => notice.count()).toBe(0);
    await page.keyboard.press('1');
    await expect.poll(() => story.textContent('.log')).toMatch(/global 1 of 1.*Spark 1 of 2/);
    await page.keyboard.press('2');
    await expect.poll(() => story.textContent('.log')).toContain('Frost 0 of 1');
  });
});

describe('the toolbar', () => {
  test('a story opened while paused does not run', async () => {
    const tab = await open('welcome--welcome');
    await tool(tab, 'Pause').click();
    await goTo(tab, 'hooks-basics-usetimeout--live');
    await frames(tab, 10);
    expect(await tab.story.textContent('.clock')).toBe('0.00 s');
  });

  test.each(['a pause', 'a slow speed'])('a saved timer does not jump on remount after %s', async (change) => {
    const tab = await open('hooks-saving-usepersistedtimer--live&args=refill:1h');
    const { page, story } = tab;
    await story.getByRole('button', { name: 'Open the chest' }).click();
    await (change === 'a pause' ? tool(tab, 'Pause').click() : choose(tab, /^Speed of time/, '0.1×'));
    await page.waitForTimeout(8000);
    const before = await secondsLeft(tab);
    await story.getByRole('switch').dblclick();
    await frames(tab, 2);
    expect(before - (await secondsLeft(tab))).toBeLessThan(5);
  });

  test('a new theme darkens a docs page’s code, and leaves its demo running', async () => {
    const tab = await open('hooks-basics-usetimeout--docs');
    const bench = await tab.story.waitForSelector('.bench');
    const brightness = (): Promise<number> =>
      tab.story
        .locator('.docblock-source')
        .first()
        .evaluate((code) => Number(/\d+/.exec(getComputedStyle(code).backgroundColor)?.[0]));
    await expect.poll(brightness).toBeGreaterThan(200);
    await choose(tab, /^Theme/, 'Dark');
    await expect.poll(brightness).toBeLessThan(60);
    expect(await bench.evaluate((element) => element.isConnected)).toBe(true);
  });
});

test('setting the device’s clock forward does not close the auction', async () => {
  const { story } = await open('examples-auction--live');
  await story.getByRole('timer').waitFor();
  await story.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 86_400_000;
  });
  const before = await story.getByRole('timer').textContent();
  await expect.poll(() => story.getByRole('timer').textContent()).not.toBe(before);
  expect(await story.getByRole('timer').textContent()).toMatch(/^Closes in 0:\d\d$/);
});

test.each([
  ['another page', 'a[href*="path=/docs/manual-"]'],
  ['a heading', 'a[href^="#"]'],
])('a manual’s link to %s, opened in a new tab, has the sidebar', async (_, selector) => {
  const { page, story } = await open('manual-hooks--docs');
  const url = await story
    .locator(`.sbdocs-content ${selector}`)
    .first()
    .evaluate((link: HTMLAnchorElement) => link.href);
  const other = await page.context().newPage();
  await other.goto(url, { waitUntil: 'commit' });
  await other.locator('#storybook-explorer-tree').waitFor();
  expect(other.url()).toContain('/?path=/docs/manual-');
});
