import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, mergeConfig } from 'vitest/config';
import playgroundConfig from '../.storybook/vite.config.ts';
import { chromiumArgs, findChromium } from '../test/support/chromium.ts';

/** Runs every story in Chromium: it must render, play, and pass the accessibility checks. */
export default mergeConfig(
  playgroundConfig,
  defineConfig({
    plugins: [storybookTest({ configDir: '.storybook' })],
    test: {
      name: 'stories',
      testTimeout: 90_000,
      // A page in the background gets fewer frames.
      fileParallelism: false,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        provider: playwright({ launchOptions: { executablePath: findChromium(), args: chromiumArgs } }),
        instances: [{ browser: 'chromium' }],
      },
    },
  }),
);
