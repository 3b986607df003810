import type { Browser, Frame, Locator, Page, ViewportSize } from 'playwright';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium, type Playground, startPlayground } from '../../support/playground.ts';

const LAPTOP = { width: 1280, height: 800 };
/** For building the playground, and for the tests that go through many pages. */
export const TOUR_MS = 600_000;

/** A visitor's tab, and the frame in it that holds the story. */
export interface Tab {
  page: Page;
  story: Frame;
}

async function load(page: Page, url: string): Promise<Tab> {
  await page.goto(url);
  const story = (await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame())!;
  await story.waitForSelector('.sbdocs-content, #storybook-root > *');
  return { page, story };
}

/** Builds and serves the playground, for the tests of one file. Each `open` is a new visitor, with empty storage. */
export function setUpPlayground() {
  let playground: Playground;
  let browser: Browser;

  beforeAll(async () => {
    playground = await startPlayground();
    browser = await launchChromium();
  }, TOUR_MS);

  afterAll(async () => {
    await browser?.close();
    await playground?.close();
  });

  async function open(id: string, viewport: ViewportSize = LAPTOP): Promise<Tab> {
    const context = await browser.newContext({ viewport });
    onTestFinished(() => context.close());
    context.setDefaultTimeout(60_000);
    return load(await context.newPage(), `${playground.url}?path=/${id.endsWith('--docs') ? 'docs' : 'story'}/${id}`);
  }

  return { open, entries: () => playground.entries };
}

export function reload({ page }: Tab, address = page.url()): Promise<Tab> {
  return load(page, address);
}

/** Opens the same address in another tab of the same visitor. */
export async function duplicate({ page }: Tab): Promise<Tab> {
  return load(await page.context().newPage(), page.url());
}

/** Goes to another page as the sidebar does, with no reload. */
export async function goTo({ page, story }: Tab, id: string): Promise<void> {
  const isDocs = id.endsWith('--docs');
  await story.evaluate(() =>
    document.querySelector('.sbdocs-content, #storybook-root > *')?.setAttribute('data-old', ''),
  );
  await page.evaluate(
    (url) => (window as any).__STORYBOOK_ADDONS_CHANNEL__.emit('navigateUrl', url),
    `?path=/${isDocs ? 'docs' : 'story'}/${id}`,
  );
  await story.waitForSelector(`${isDocs ? '.sbdocs-content' : '#storybook-root > :first-child'}:not([data-old])`);
  await story.waitForFunction(() => !document.querySelector('.sb-story [data-name]:empty'));
}

/** A button of the toolbar. */
export function tool({ page }: Tab, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true });
}

export async function choose(tab: Tab, menu: RegExp, option: string): Promise<void> {
  await tool(tab, menu).click();
  await tab.page.getByRole('option', { name: option, exact: true }).click();
}

export async function pause(tab: Tab): Promise<void> {
  await tool(tab, 'Pause').click();
  await tool(tab, 'Resume').waitFor();
}

/** The time that the story's first timer shows, such as 4:30, in seconds. */
export async function secondsLeft({ story }: Tab): Promise<number> {
  const clock = await story.textContent('#storybook-root [role="timer"]');
  return clock!.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}
