import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SAMPLE = /\/stories\/hooks\/(?:[\w-]+\/)?code\/[\w-]+\.tsx$/;
const TRACED = fileURLToPath(new URL('../stories/support/bench/traced.ts', import.meta.url));

/**
 * Hands the code samples a `tickloom` whose hooks also report to the time line. So a sample holds nothing but
 * what a user would write, and the file that is shown is the file that runs.
 */
export function traceSamples(): Plugin {
  return {
    name: 'trace-samples',
    enforce: 'pre',
    transform: {
      filter: { id: SAMPLE },
      handler: (code) => ({ code: code.replace("from 'tickloom'", `from ${JSON.stringify(TRACED)}`), map: null }),
    },
  };
}
