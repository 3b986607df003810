import { Session } from 'node:inspector';
import { performance } from 'node:perf_hooks';
import { median } from '../support/numbers.js';
import { contenders } from './contenders.js';
import { tasks } from './tasks.js';

const job = JSON.parse(process.argv[2]);
const WARM_UP = job.smoke ? { rounds: 1, ms: 0 } : { rounds: 1, ms: 300 };
const SAMPLES = job.smoke ? { rounds: 1, ms: 0 } : { rounds: 3, ms: job.profile ? 2000 : 400 };
let profile;

function sample(round, between, atLeast) {
  const costs = [];
  const end = performance.now() + atLeast.ms;
  while (costs.length < atLeast.rounds || performance.now() < end) {
    between?.();
    const start = performance.now();
    const operations = round();
    costs.push(((performance.now() - start) * 1e6) / operations);
  }
  return median(costs);
}

/** A session on its own thread answers at once, so no real timer gets a chance to fire in the middle of a task. */
function profiled(work) {
  const session = new Session();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.setSamplingInterval', { interval: 200 });
  session.post('Profiler.start');
  const result = work();
  session.post('Profiler.stop', (_error, answer) => (profile = answer.profile));
  return result;
}

/** @type {import('./tasks.js').Time} */
function time(round, between) {
  sample(round, between, WARM_UP);
  const measure = () => sample(round, between, SAMPLES);
  return job.profile ? profiled(measure) : measure();
}

const cost = await tasks[job.task](await contenders[job.contender](job), job, time);
process.send({ figures: { cost }, profile }, () => process.exit());
