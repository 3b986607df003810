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
        test: { name: 'core', execArgv: ['--expose-gc'], include: ['test/{core,model,docs,react}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'react',
          environment: 'jsdom',
          execArgv: ['--expose-gc'],
          include: ['test/{react,widgets,model}/**/*.test.tsx'],
          setupFiles: ['test/support/react-setup.ts'],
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
