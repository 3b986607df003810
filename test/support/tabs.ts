import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { chromiumArgs, findChromium } from './chromium.ts';

/** Puppeteer passes these to keep hidden tabs running like visible ones, which no user's browser does. */
const UNTHROTTLING_ARGS = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

export interface Tab {
  page: Page;
  /** The page's uncaught errors, and the errors and warnings on its console. */
  complaints: string[];
}

/** Keeps a Chromium open for the tests of one file. Gives a function that opens a tab until its test ends. */
export function setUpChromium(moreArgs: string[] = []): (url: string, place?: 'tab' | 'window') => Promise<Tab> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await puppeteer.launch({
      executablePath: findChromium(),
      args: [...chromiumArgs, ...moreArgs],
      ignoreDefaultArgs: UNTHROTTLING_ARGS,
      timeout: 100_000,
    });
  });
  afterAll(() => browser?.close());

  return async (url, type = 'tab') => {
    const page = await browser.newPage({ type });
    onTestFinished(() => (page.isClosed() ? undefined : page.close()));
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(String(error)));
    page.on('console', (message) => ['error', 'warn'].includes(message.type()) && complaints.push(message.text()));
    await page.goto(url, { timeout: 0 });
    return { page, complaints };
  };
}

export function textOf(page: Page, selector: string): Promise<string | null> {
  return page.$eval(selector, (element) => element.textContent);
}
