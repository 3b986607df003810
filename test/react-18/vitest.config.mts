import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from '../support/aliases.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('../..'),
  resolve: {
    alias: [
      ...sourceAliases,
      { find: /^(react|react-dom|@testing-library\/react)(\/.*)?$/, replacement: here('node_modules/$1$2') },
    ],
  },
  test: {
    name: 'react 18',
    environment: 'jsdom',
    testTimeout: 30_000,
    include: ['test/{react,widgets}/**/*.test.tsx', 'test/react-18/*.test.tsx'],
    // React 18 has no <Activity>.
    exclude: ['test/react/activity*.test.tsx'],
    setupFiles: ['test/support/react-18-setup.ts', 'test/support/react-setup.ts'],
  },
});
