import { defineConfig } from 'vitest/config';
import { sourceAliases } from '../../support/aliases.ts';

/** The tests that drive whole tabs of Chromium from outside: hiding, freezing, reloading and leaving them. */
export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['test/browser/pages/*.test.ts'],
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    fileParallelism: false,
  },
});
