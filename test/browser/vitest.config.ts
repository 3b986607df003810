import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { pressKeys, providerOf } from './engines/providers.ts';
import { sourceAliases } from '../support/aliases.ts';

const CHROMIUM_ONLY = ['test/browser/arena.test.tsx', 'test/browser/*.chromium.test.tsx'];

/** The tests that run inside a browser: Chromium, or another engine with `--mode firefox` or `--mode webkit`. */
export default defineConfig(({ mode }) => {
  const engine = mode === 'firefox' || mode === 'webkit' ? mode : 'chromium';
  return {
    plugins: [react()],
    resolve: { alias: sourceAliases },
    cacheDir: `node_modules/.cache/vitest-${engine}`,
    // A dependency that Vite discovers late reloads the page in the middle of a test.
    optimizeDeps: { include: ['react', 'react-dom', 'react-dom/client', 'react-dom/server', '@testing-library/react'] },
    test: {
      include: ['test/browser/*.test.{ts,tsx}'],
      exclude: engine === 'chromium' ? [] : CHROMIUM_ONLY,
      testTimeout: 90_000,
      expect: { poll: { timeout: 30_000 } },
      // Frames and key presses go to one page at a time.
      fileParallelism: false,
      browser: {
        enabled: true,
        headless: true,
        api: { host: '127.0.0.1', port: 6400 },
        provider: providerOf(engine),
        instances: [{ browser: engine }],
        commands: { pressKeys },
        viewport: { width: 1000, height: 700 },
        screenshotFailures: false,
      },
    },
  };
});
