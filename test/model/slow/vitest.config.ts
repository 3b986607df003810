import { defineConfig } from 'vitest/config';

/** The checks that take minutes: `npm run test:soak` and `npm run test:mutants`. */
export default defineConfig({
  test: { include: ['test/model/slow/*.slow.ts'], testTimeout: 0, reporters: 'verbose', disableConsoleIntercept: true },
});
