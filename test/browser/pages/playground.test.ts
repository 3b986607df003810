import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from 'playwright';
import { describe, expect, test } from 'vitest';
import { animationRates, frames, standsStill } from './playground-pictures.ts';
import {
  choose,
  goTo,
  pause,
  reload,
  secondsLeft,
  setUpPlayground,
  type Tab,
  tool,
  TOUR_MS,
} from './playground-tabs.ts';

const PHONE = { width: 390, height: 844 };

const { open, entries } = setUpPlayground();

function hasFocus(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => element === document.activeElement);
}

function overflow({ story }: Tab): Promise<number> {
  return story.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** A tour is slow, so the first test that needs one makes it, and the others read its notes. */
function once<Notes>(tour: () => Promise<Notes>): () => Promise<Notes> {
  let notes: Promise<Notes> | undefined;
  return () => (notes ??= tour());
}

/** The code in each section of a docs page, by its anchor. Under `''` is what comes before the first section. */
function codeBySection(): Record<string, string> {
  const sections: Record<string, string> = { '': '' };
  let anchor = '';
  for (const element of document.querySelectorAll('.sbdocs-content :is(h2, code, pre)')) {
    if (element.tagName === 'H2') sections[(anchor = element.id)] = '';
    else sections[anchor] += ` ${element.textContent}`;
  }
  return sections;
}

const tourDocsOnPhone = once(async () => {
  const tab = await open('welcome--welcome', PHONE);
  const { story } = tab;
  const notes = [];
  for (const { id, title } of entries().filter(({ type }) => type === 'docs')) {
    await goTo(tab, id);
    await frames(tab, 2);
    const [manualLink] = await story
      .locator('p:has-text("In the manual") > a')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')!));
    notes.push({
      id,
      title,
      manualLink,
      overflow: await overflow(tab),
      sections: await story.evaluate(codeBySection),
      controlTypes: await story.locator('.docblock-argstable td:nth-child(2) span').allTextContents(),
    });
  }
  expect(notes.length).toBeGreaterThan(50);
  return notes;
});

const tourStoriesPaused = once(async () => {
  const tab = await open('welcome--welcome');
  const { page, story } = tab;
  await pause(tab);
  await goTo(tab, 'install--docs');
  const notes = [];
  for (const { id, title } of entries().filter(({ type, tags }) => type === 'story' && tags.includes('dev'))) {
    await goTo(tab, id);
    await frames(tab, 2);
    const words = await story.evaluate(() => {
      const { parameters } = (window as any).__STORYBOOK_PREVIEW__.currentRender.story;
      return `${document.querySelector('#storybook-root')!.textContent} ${parameters.docs.description?.component}`;
    });
    notes.push({
      id,
      title,
      overflow: await overflow(tab),
      hidesFigure: await story.evaluate(() =>
        [...document.querySelectorAll('.time-line, .frame-graph')].some(
          (figure) => figure.getBoundingClientRect().bottom > innerHeight,
        ),
      ),
      squeezesHint: await story.evaluate(() => (document.querySelector('.bench-bar p')?.clientWidth ?? Infinity) < 240),
      offersUndefined: (await page.locator('label', { hasText: 'undefined' }).count()) > 0,
      movesUnannounced: !/\b(runs? (on|in)|keeps) real time/.test(words) && !(await standsStill(tab)),
    });
  }
  expect(notes.length).toBeGreaterThan(40);
  return notes;
});

describe('layout', () => {
  test('no docs page runs off a phone’s screen', { timeout: TOUR_MS }, async () => {
    for (const { id, overflow } of await tourDocsOnPhone()) expect.soft(overflow, id).toBe(0);
  });

  test('on a laptop each story fits, with its time line or graph in view', { timeout: TOUR_MS }, async () => {
    for (const notes of (await tourStoriesPaused()).filter(({ title }) => !title.includes('Stress')))
      expect
        .soft(notes, notes.id)
        .toMatchObject({ overflow: 0, hidesFigure: false, squeezesHint: false, offersUndefined: false });
  });

  test('on a phone on its side the story has room, and the panel can be opened', async () => {
    const tab = await open('hooks-basics-usetimeout--live', { width: 667, height: 375 });
    await expect.poll(() => tab.story.evaluate(() => innerWidth)).toBeGreaterThanOrEqual(360);
    await tool(tab, /^Show addon panel/).click();
    await tab.page.locator('[name="delay"]').fill('9s');
    await tab.page.waitForURL(/delay:9s/);
  });

  test.each([320, 360])('at %i px the toolbar has room for time and the theme', async (width) => {
    const tab = await open('welcome--welcome', { width, height: 375 });
    await choose(tab, /^Speed of time/, '0.25×');
    await expect.poll(() => tool(tab, /^Speed of time/).innerText()).toBe('0.25×');
    const boxes = await Promise.all([tool(tab, 'Reload story'), tool(tab, /^Theme/)].map((each) => each.boundingBox()));
    expect(boxes[0]!.x).toBeGreaterThanOrEqual(0);
    expect(boxes[1]!.x + boxes[1]!.width).toBeLessThanOrEqual(width);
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

  test('no control has the type “union”', { timeout: TOUR_MS }, async () => {
    const types = (await tourDocsOnPhone()).flatMap(({ controlTypes }) => controlTypes);
    expect(types).toEqual(expect.arrayContaining(['Duration', "'drain'", "'fill'"]));
    expect(types).not.toContain('union');
  });

  test('a duration and a choice in the address outlast a reload', async () => {
    const tab = await open('hooks-animation-usetween--live');
    await tab.page.locator('[name="duration"]').fill('1500');
    await tab.page.getByLabel('linear').check();
    await tab.page.waitForURL(/duration:1500;ease:linear/);
    const { page } = await reload(tab);
    await expect.poll(() => page.locator('[name="duration"]').inputValue()).toBe('1500');
    expect(await page.getByLabel('linear').isChecked()).toBe(true);
  });

  test('a duration with a dot outlasts a reload, from the first render, but not a link to another value', async () => {
    const tab = await open('hooks-basics-usetimeout--live');
    const { page } = tab;
    const address = page.url();
    const field = page.locator('[name="delay"]');
    await field.fill('0.5s');
    await page.waitForFunction(() => (window as any).__STORYBOOK_ADDONS_CHANNEL__.last('storyArgsUpdated'));

    const { story } = await reload(tab);
    await expect.poll(() => field.inputValue()).toBe('0.5s');
    await expect
      .poll(() => story.locator('.log li > :last-child').allTextContents())
      .toEqual(['fired, and is done', 'running']);

    await reload(tab, `${address}&args=delay:1h`);
    await expect.poll(() => field.inputValue()).toBe('1h');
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
    await expect.poll(() => story.textContent('.log')).toMatch(/global recharged.*Spark triggered: 1 of 2/);
    await page.keyboard.press('2');
    await expect.poll(() => story.textContent('.log')).toContain('Frost triggered: 0 of 1');
  });
});

describe('the toolbar', () => {
  test(
    'a pause holds every story whose page does not say that it runs on real time',
    { timeout: TOUR_MS },
    async () => {
      const moving = (await tourStoriesPaused()).filter(({ movesUnannounced }) => movesUnannounced);
      expect(moving.map(({ id }) => id)).toEqual([]);
    },
  );

  test.each([
    ['a scope’s CSS animations', 'hooks-animation-usescopeanimations--live'],
    ['a widget’s own animation', 'widgets-bufficon--live&args=duration:1h;warnAt:1h'],
  ])('pause and speed reach %s', async (_, id) => {
    const tab = await open(id);
    await choose(tab, /^Speed of time/, '2×');
    await expect.poll(() => animationRates(tab)).toEqual([2]);
    await pause(tab);
    await expect.poll(() => animationRates(tab)).toEqual([0]);
  });

  test('the auction, whose server time ignores the speed, says so', async () => {
    const tab = await open('examples-auction--live');
    await choose(tab, /^Speed of time/, '10×');
    await expect.poll(() => tab.story.textContent('#storybook-root')).toContain('runs on real time');
  });

  test('a story opened while paused does not run', async () => {
    const tab = await open('welcome--welcome');
    await pause(tab);
    await goTo(tab, 'hooks-basics-usetimeout--live');
    await frames(tab, 10);
    expect(await tab.story.textContent('.clock')).toBe('0.00 s');
  });

  test.each(['a pause', 'a slow speed'])('a saved timer does not jump on remount after %s', async (change) => {
    const tab = await open('hooks-saving-usepersistedtimer--live&args=refill:1h');
    const { page, story } = tab;
    await story.getByRole('button', { name: 'Open the chest' }).click();
    await (change === 'a pause' ? pause(tab) : choose(tab, /^Speed of time/, '0.1×'));
    // A restore that counted this as time away would take all of it off.
    await page.waitForTimeout(4000);
    const startedAt = performance.now();
    const before = await secondsLeft(tab);
    await story.getByRole('switch').dblclick();
    await frames(tab, 2);
    const lost = before - (await secondsLeft(tab));
    expect(lost).toBeLessThanOrEqual(Math.ceil((performance.now() - startedAt) / 1000));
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

describe('links', () => {
  test(
    'each “In the manual” link leads to a section that exists, and that names the page’s hook',
    { timeout: TOUR_MS },
    async () => {
      const pages = await tourDocsOnPhone();
      for (const { id, title, manualLink } of pages.filter(({ title }) => /^(Hooks|Widgets|Examples)\//.test(title))) {
        const [, target, anchor = ''] = /^\?path=\/docs\/([\w-]+)(?:#(.+))?$/.exec(manualLink ?? '') ?? [];
        const section = pages.find((page) => page.id === target)?.sections[anchor];
        expect.soft(section, `${id} leads to ${manualLink}`).toBeDefined();
        const hook = /^Hooks\/.+\/(\w+)$/.exec(title)?.[1];
        if (!hook) continue;
        // Not the top of a page, where a table may list every hook.
        expect.soft(anchor, id).not.toBe('');
        expect.soft(section, `${id} leads to ${manualLink}`).toMatch(new RegExp(`\\b${hook}\\b`));
      }
    },
  );

  test.each([
    ['another page', 'hooks-games-usebuff--docs', 'p:has-text("In the manual") > a'],
    ['its own page', 'manual-hooks--docs', ':is(p, td, li) a[href^="#"]'],
  ])('a link to a section of %s shows its heading, and one Back undoes it', async (_, id, selector) => {
    const tab = await open('install--docs');
    const { page, story } = tab;
    await goTo(tab, id);
    const link = story.locator(`.sbdocs-content ${selector}`).first();
    const [, anchor] = (await link.getAttribute('href'))!.split('#');
    await link.click();
    const headingTop = (): Promise<number> =>
      story.locator(`#${anchor}`).evaluate((heading) => Math.abs(heading.getBoundingClientRect().top));
    await expect.poll(headingTop).toBeLessThan(100);
    for (const earlier of [id, 'install--docs']) {
      await page.evaluate(() => history.back());
      await expect.poll(() => page.url().split('/').at(-1)).toBe(earlier);
    }
  });
});

test('a pointer over the sidebar counts as activity for useIdle', async () => {
  const { page, story } = await open('hooks-everyday-useidle--live&args=after:1s');
  await expect.poll(() => story.textContent('output')).toBe('Away');
  await page.mouse.move(100, 300, { steps: 3 });
  await expect.poll(() => story.textContent('.log')).toMatch(/is "active".*is "idle"/);
});

test('offline, the poll says that it waits for the network', async () => {
  const { page, story } = await open('hooks-everyday-usepoll--live&args=period:200;latency:0');
  await expect.poll(() => story.textContent('output')).toMatch(/^Answer/);
  await page.context().setOffline(true);
  await expect.poll(() => story.textContent('.stage p')).toMatch(/once back online$/);
  const lastAnswer = await story.textContent('output');
  await page.context().setOffline(false);
  await expect.poll(() => story.textContent('output')).not.toBe(lastAnswer);
});

test('setting the device’s clock forward does not close the auction', async () => {
  const { story } = await open('examples-auction--live');
  const countdown = () => story.getByRole('timer').textContent();
  await expect.poll(countdown).toMatch(/^Closes in/);
  await story.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 86_400_000;
  });
  const before = await countdown();
  await expect.poll(countdown).not.toBe(before);
  expect(await countdown()).toMatch(/^Closes in 0:\d\d$/);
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
