import { defineConfig } from 'vitest/config';
import { sourceAliases } from './test/support/aliases.ts';

/** The tests that need no browser. */
export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: { name: 'core', include: ['test/{core,model,docs,react}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          include: ['test/{react,widgets,model}/**/*.test.tsx'],
          setupFiles: ['test/support/react-setup.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'leaks',
          // The optimising compiler adds to the heap at moments of its own, as much as a small leak would.
          execArgv: ['--expose-gc', '--max-opt=1', '--no-flush-bytecode'],
          include: ['test/leaks/*.test.{ts,tsx}'],
          testTimeout: 300_000,
        },
      },
      {
        test: {
          name: 'types',
          include: [],
          typecheck: {
            enabled: true,
            only: true,
            include: ['test/types/*.test-d.ts'],
            tsconfig: 'test/types/tsconfig.json',
          },
        },
      },
    ],
  },
});
