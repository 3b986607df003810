import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const built = (path: string) => fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));

/** The behaviour tests again, on `dist`. Build it first. */
export default defineConfig({
  resolve: {
    alias: [
      { find: /^tickloom$/, replacement: built('index.js') },
      { find: /^tickloom\/(core|worker|testing)$/, replacement: built('$1/index.js') },
    ],
  },
  test: {
    testTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'built core',
          include: ['test/core/*.test.ts', 'test/built/*.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'built react',
          environment: 'jsdom',
          include: ['test/{react,widgets}/*.test.tsx'],
          setupFiles: ['test/support/react-setup.ts'],
        },
      },
    ],
  },
});
