import puppeteer from 'puppeteer-core';
import { findProgram } from '../../support/chromium.ts';
import type { Engine } from './driver.ts';

export const firefox: Engine = () => {
  const executablePath = findProgram(
    'FIREFOX_PATH',
    ['firefox', 'firefox-esr', 'firefox.exe'],
    'Install Firefox (on Debian: apt-get install firefox-esr)',
  );
  return async () => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1280, height: 900 },
      timeout: 120_000,
    });
    const page = await browser.newPage();
    return { goto: (url) => page.goto(url, { timeout: 0 }), keyboard: page.keyboard, close: () => browser.close() };
  };
};
