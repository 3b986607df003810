import { fork } from 'node:child_process';
import { once } from 'node:events';
import { besidePeers, figure, growth, OURS, underLimit } from '../support/rows.js';
import { entrants } from '../support/turns.js';

const SCANNERS = ['d3-timer', 'GSAP', 'Phaser', '@colyseus/timer'];

/** @type {import('../support/turns.js').Measure} */
async function measure(job) {
  const child = fork(new URL('child.js', import.meta.url), [JSON.stringify(job)], {
    execArgv: ['--expose-gc'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  let result;
  child.on('message', (message) => (result = message));
  const [code, signal] = await once(child, 'close');
  if (code !== 0 || !result) throw new Error(`The process ended with ${signal ?? code}`);
  return result;
}

/** @type {(count: number) => import('../support/turns.js').Workload[]} */
function workloads(count) {
  const race = (name, title, task, peers, targets) => ({
    name,
    entrants: entrants([OURS, ...peers], { task, count }),
    rows: (medians) => besidePeers(title, medians('cost'), { unit: 'ns', targets }),
  });
  const ladder = (name, title, limit, jobs) => ({
    name,
    entrants: jobs.map((job) => ({ contender: OURS, count, ...job })),
    rows: (medians) => growth(title, medians('cost'), { unit: 'ns', limit }),
  });
  const inScopes = (task) => (scopes) => ({ task, scopes, name: figure(scopes, scopes > 1 ? 'scopes' : 'scope') });
  const ofSize = (times) => ({ task: 'oneShots', count: count * times, name: figure(count * times, 'timers') });

  return [
    race(
      'one-shots',
      'Schedule and fire one-shots spread over 10 s, each',
      'oneShots',
      ['scheduler', ...SCANNERS],
      [
        { times: 3, peers: ['scheduler'] },
        { times: 15, peers: SCANNERS },
      ],
    ),
    race('quiet-frame', 'A frame with one scheduled and one due, the rest an hour off', 'quietFrame', SCANNERS, [
      { times: 150, peers: SCANNERS },
    ]),
    race('repeats', 'Repeats of 100 to 1,000 ms, each firing', 'repeats', SCANNERS, [{ times: 1, peers: SCANNERS }]),
    race(
      'restart',
      'Restart a live timer',
      'restart',
      ['timeout.refresh()', 'tickloom on real time'],
      [{ times: 2, peers: ['timeout.refresh()'] }],
    ),
    {
      name: 'memory',
      entrants: entrants([OURS, 'scheduler', ...SCANNERS], { task: 'memory', count }),
      rows: (medians) => underLimit('Memory for a live timeout', medians('cost'), { unit: 'B', limit: 150 }),
    },
    ladder('many-timers', 'One-shots, each', 2, [1, 10, 100].map(ofSize)),
    ladder('many-scopes', 'One-shots dealt among scopes, each', 2, [1, 10, 100, 1000].map(inScopes('oneShots'))),
    // Two timings are never equal, so "costs nothing" is read as "within a tenth".
    ladder('quiet-scopes', 'A frame, the far timers in quiet scopes', 1.1, [1, 1000].map(inScopes('quietFrame'))),
  ];
}

/** @param {boolean} smoke */
export function nodeSuite(smoke) {
  const count = smoke ? 200 : 10_000;
  return {
    name: 'node',
    title: `Scheduler: ${figure(count)} timers, Node, a clock stepped by hand at 60 Hz`,
    workloads: workloads(count),
    open: async () => ({ measure }),
  };
}
