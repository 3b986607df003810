import { fork } from 'node:child_process';
import { once } from 'node:events';
import { besidePeers, figure, growth, OURS, underLimit } from '../support/rows.js';
import { entrants, nameOf } from '../support/turns.js';

const REAL_TIME = 'tickloom on real time';
const TWEENERS = ['GSAP', '@tweenjs/tween.js'];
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

/** Runs each of tickloom's entrants on an earlier commit too, and adds a row that compares the two. */
function besideBaseline(workload, commit) {
  const ours = workload.entrants.filter(({ contender }) => contender.startsWith(OURS));
  const oldName = (entrant) => `${nameOf(entrant)} at ${commit}`;
  const old = ours.map((entrant) => ({ ...entrant, name: oldName(entrant), isBaseline: true }));
  const unit = workload.name === 'memory' ? 'B' : 'ns';
  return {
    ...workload,
    entrants: [...workload.entrants, ...old],
    rows(medians) {
      const costs = medians('cost');
      const isNew = ([name]) => !old.some((entrant) => entrant.name === name);
      const compare = (entrant) =>
        growth(
          workload.name,
          { [oldName(entrant)]: costs[oldName(entrant)], [nameOf(entrant)]: costs[nameOf(entrant)] },
          { unit, limit: 1.1 },
        );
      return [
        ...workload.rows((key) => Object.fromEntries(Object.entries(medians(key)).filter(isNew))),
        ...ours.filter((entrant) => nameOf(entrant) in costs).flatMap(compare),
      ];
    },
  };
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
      [{ times: 1.2, peers: ['scheduler'] }],
    ),
    race('quiet-frame', 'A frame with one scheduled and one due, the rest an hour off', 'quietFrame', SCANNERS, [
      { times: 65, peers: ['@colyseus/timer'] },
    ]),
    race('repeats', 'Repeats of 100 to 1,000 ms, each firing', 'repeats', SCANNERS, [{ times: 0.8, peers: SCANNERS }]),
    race(
      'restart',
      'Restart a live timer',
      'restart',
      ['timeout.refresh()', REAL_TIME],
      [{ times: 2, peers: ['timeout.refresh()'] }],
    ),
    race('tweens', 'A frame of running tweens, each of which writes a number', 'tweens', TWEENERS, [
      { times: 1, peers: TWEENERS },
    ]),
    {
      name: 'memory',
      entrants: entrants([OURS, 'scheduler', ...SCANNERS], { task: 'memory', count }),
      rows: (medians) => underLimit('Memory for a live timeout', medians('cost'), { unit: 'B', limit: 150 }),
    },
    ladder('many-timers', 'One-shots, each', 2, [1, 10, 100].map(ofSize)),
    ladder('many-scopes', 'One-shots dealt among scopes, each', 2, [1, 10, 100, 1000].map(inScopes('oneShots'))),
    // Two timings are never equal, so "costs nothing" is read as "within a tenth".
    ladder('quiet-scopes', 'A frame, the far timers in quiet scopes', 1.1, [1, 1000].map(inScopes('quietFrame'))),
    ladder('paused-frames', `A new timeout beside ${figure(5 * count)} everyFrame timers`, 1.1, [
      { contender: REAL_TIME, task: 'besideEveryFrames', name: 'running' },
      { contender: REAL_TIME, task: 'besideEveryFrames', name: 'paused', paused: true },
    ]),
  ];
}

/** @type {(smoke: boolean, baseline?: string) => object} */
export function nodeSuite(smoke, baseline) {
  const count = smoke ? 200 : 10_000;
  return {
    name: 'node',
    title: `Scheduler: ${figure(count)} timers, Node, a clock stepped by hand at 60 Hz`,
    // An earlier commit may have no tweens.
    workloads: workloads(count).map((workload) =>
      baseline && workload.name !== 'tweens' ? besideBaseline(workload, baseline) : workload,
    ),
    open: async () => ({ measure }),
  };
}
