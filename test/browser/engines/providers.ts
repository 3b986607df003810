import { defineBrowserProvider } from '@vitest/browser';
import { playwright } from '@vitest/browser-playwright';
import type { BrowserCommand, BrowserProviderOption } from 'vitest/node';
import { chromiumArgs, findChromium } from '../../support/chromium.ts';
import type { Driver } from './driver.ts';
import { firefox } from './firefox.ts';
import { webkit } from './webkit.ts';

/** Playwright drives only its own builds of Firefox and WebKit, so the system's builds have providers here. */
export function providerOf(name: 'chromium' | 'firefox' | 'webkit'): BrowserProviderOption {
  if (name === 'chromium') return playwright({ launchOptions: { executablePath: findChromium(), args: chromiumArgs } });
  const launch = { firefox, webkit }[name]();
  let page: Driver | undefined;
  return defineBrowserProvider({
    name,
    providerFactory: () => ({
      name,
      supportsParallelism: false,
      getCommandsContext: () => ({ page }),
      async openPage(_session, url) {
        page ??= await launch();
        await page.goto(url);
      },
      async close() {
        const closing = page;
        page = undefined;
        await closing?.close();
      },
    }),
  });
}

/** Real key presses in every engine: puts the keys down in order, then lets them go. */
export const pressKeys: BrowserCommand<string[]> = async ({ page }, ...keys) => {
  for (const key of keys) await page.keyboard.down(key);
  for (const key of [...new Set(keys)].reverse()) await page.keyboard.up(key);
};

declare module 'vitest/browser' {
  interface BrowserCommands {
    pressKeys(...keys: string[]): Promise<void>;
  }
}
