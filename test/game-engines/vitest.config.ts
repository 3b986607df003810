import { defineConfig } from 'vitest/config';

/** The recipes of docs/engines.md, in Chromium, on the published engines and the packed library. */
export default defineConfig({
  test: {
    include: ['test/game-engines/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
