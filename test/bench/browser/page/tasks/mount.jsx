import { assertWithin } from '../../../support/numbers.js';
import { loadRepeaters } from '../repeaters.jsx';
import { show, sleep, until } from '../stage.js';

/** Long enough that no call falls inside a measured cycle. */
const QUIET_PERIOD_MS = 60_000;

/** @type {(job: { contender: string, count: number, cycles: number, period: number }) => Promise<import('../main.js').Task>} */
export default async function mount(job) {
  const { tree, renders, calls, ticks } = await loadRepeaters(job);
  const repeaters = tree(QUIET_PERIOD_MS);
  let mounts = 0;

  async function run() {
    for (let cycle = 0; cycle < job.cycles; cycle++) {
      await show(repeaters);
      await show(null);
    }
    mounts += job.cycles;
    return { units: job.cycles };
  }

  return {
    async warmUp() {
      await run();
      await run();
    },
    run,
    async verify() {
      assertWithin('fewest renders of a component', Math.min(...renders), mounts, Infinity);
      if (!ticks) return;
      calls.fill(0);
      await show(tree(job.period));
      await until('every repeat has been called', () => !calls.includes(0));
      await show(null);
      calls.fill(0);
      await sleep(1.1 * job.period);
      assertWithin('calls after unmounting', Math.max(...calls), 0);
    },
  };
}
