import { assertWithin } from '../../../support/numbers.js';
import { loadRepeaters } from '../repeaters.jsx';
import { show, sleep, until } from '../stage.js';

/**
 * @type {(job: { contender: string, count: number, period: number, windowMs: number, smoke: boolean }) =>
 *   Promise<import('../main.js').Task>}
 */
export default async function running(job) {
  const { tree, calls } = await loadRepeaters(job);
  let periods;
  let callsInWindow;

  return {
    async warmUp() {
      await show(tree(job.period));
      await until('every repeat has been called', () => !calls.includes(0));
      // The window opens and closes between two rounds of calls, so that it holds a whole number of them.
      await sleep(job.period / 3);
      calls.fill(0);
    },
    async run() {
      const start = performance.now();
      await sleep(job.windowMs);
      const elapsed = performance.now() - start;
      periods = elapsed / job.period;
      callsInWindow = calls.slice();
      return { units: elapsed / 1000 };
    },
    async verify() {
      await until('every repeat has been called again', () => !calls.includes(0));
      if (job.smoke) return;
      assertWithin(
        'fewest calls of a repeat',
        Math.min(...callsInWindow),
        Math.max(1, Math.floor(periods) - 1),
        Infinity,
      );
      assertWithin('most calls of a repeat', Math.max(...callsInWindow), 1, Math.ceil(periods));
    },
  };
}
