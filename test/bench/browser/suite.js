import { FRAME_MS } from '../support/numbers.js';
import { besidePeers, figure, growth, OURS, underLimit } from '../support/rows.js';
import { entrants } from '../support/turns.js';
import { openChromium } from './driver.js';
import { measureSize } from './size.js';

const INTERVAL = 'ahooks useInterval';
const RAF_INTERVAL = 'ahooks useRafInterval';
const CIRCLE_TIMER = 'react-countdown-circle-timer';
const RING_PEERS = [CIRCLE_TIMER, 'Motion'];

const FULL = { components: 5000, cycles: 2, samples: 5, period: 1000, rings: 200, windowMs: 2000, ticks: 300 };
const TINY = { components: 20, cycles: 1, samples: 1, period: 100, rings: 4, windowMs: 200, ticks: 10 };

/** @type {(sizes: typeof FULL) => import('../support/turns.js').Workload[]} */
function workloads({ components: count, cycles, samples, period, rings, windowMs, ticks }) {
  const ringsOf = (count) => entrants([OURS, ...RING_PEERS], { task: 'rings', count, windowMs });
  const describeRings = (count, medians) =>
    `${figure(count)} rings with labels, ${figure(Math.min(...Object.values(medians('inViewport'))))} in the viewport`;

  /** The same work at two sizes. It grows linearly if each piece costs about the same. */
  const ladder = (name, title, task, least, noun) => ({
    name,
    entrants: [1, 10].map((times) => {
      const count = times * Math.ceil(least);
      return { contender: OURS, task, count, samples, name: figure(count, noun) };
    }),
    rows: (medians) => growth(title, medians('cost'), { unit: 'µs', limit: 2 }),
  });

  return [
    {
      name: 'mount',
      entrants: entrants([OURS, INTERVAL, 'usehooks-ts', 'Mantine', 'an empty effect'], {
        task: 'mount',
        count,
        cycles,
        period,
        samples,
      }),
      rows: (medians) =>
        besidePeers(`Mount and unmount ${figure(count)} components with a repeat each`, medians('cost'), {
          unit: 'ms',
          targets: [{ times: 3.3, peers: [INTERVAL] }],
        }),
    },
    ladder('dates', 'Mount providers with a date each, then let them fall due, each', 'dates', count / 50, 'providers'),
    ladder('persisted', 'Mount and unmount persisted timers, each', 'persisted', count / 12.5, 'timers'),
    {
      name: 'running',
      entrants: entrants([OURS, INTERVAL, RAF_INTERVAL], { task: 'running', count, period, windowMs }),
      rows: (medians) =>
        besidePeers(`Main-thread time a second while they run, at ${period / 1000} s`, medians('cost'), {
          unit: 'ms',
          targets: [
            { times: 1.5, peers: [INTERVAL] },
            { times: 4, peers: [RAF_INTERVAL] },
          ],
        }),
    },
    {
      name: 'rings',
      entrants: ringsOf(rings),
      rows: (medians) => [
        ...besidePeers(`Main-thread time a frame for ${describeRings(rings, medians)}`, medians('cost'), {
          unit: 'ms',
          targets: [
            { times: 3, peers: [CIRCLE_TIMER] },
            { times: 2, peers: ['Motion'] },
          ],
        }),
        ...underLimit(`React commits in ${windowMs / 1000} s of that`, medians('commits'), { limit: 0, target: '0' }),
      ],
    },
    {
      name: 'frame-rate',
      entrants: ringsOf(5 * rings),
      rows: (medians) =>
        besidePeers(`Frame rate with ${describeRings(5 * rings, medians)}`, medians('frameRate'), {
          unit: 'fps',
          higherIsBetter: true,
          targets: [{ times: 2, peers: RING_PEERS }],
        }),
    },
    {
      name: 'tween-commits',
      maxTurns: 1,
      entrants: entrants([OURS], { task: 'tweens', count: rings, windowMs }),
      rows: (medians) =>
        underLimit(`React commits while ${figure(rings)} \`useTween\` hooks move`, medians('commits'), {
          limit: 0,
          target: '0',
        }),
    },
    {
      name: 'drift',
      maxTurns: 1,
      entrants: entrants([OURS, 'setInterval'], { task: 'drift', ticks, stallMs: windowMs / 10 }),
      rows: (medians) =>
        underLimit(
          `Lateness of tick ${ticks} of a 33 ms repeat, after five stalls of ${windowMs / 10} ms (one turn)`,
          medians('lateness'),
          {
            unit: 'ms',
            limit: FRAME_MS,
          },
        ),
    },
    {
      name: 'idle',
      maxTurns: 1,
      entrants: entrants([OURS], { task: 'idle', windowMs }),
      rows: (medians) =>
        underLimit('Frame requests by a page whose only timer is far off', medians('requests'), {
          limit: 0,
          target: '0',
        }),
    },
    {
      name: 'size',
      maxTurns: 1,
      measure: measureSize,
      entrants: entrants([OURS], { imports: '{ TimerProvider, useTimeout, useRepeat }' }),
      rows: (medians) =>
        underLimit('Provider, `useTimeout` and `useRepeat`, minified and gzipped, React aside', medians('size'), {
          unit: 'B',
          limit: 11_400,
        }),
    },
  ];
}

/** @param {boolean} smoke */
export function browserSuite(smoke) {
  // Room for exactly 1,000 rings of 48 px, so that no contender gains from rings that are off screen.
  const viewport = smoke ? { width: 480, height: 96 } : { width: 1920, height: 1200 };
  return {
    name: 'browser',
    title: `React, in headless Chromium with no GPU, at ${viewport.width} × ${viewport.height}`,
    workloads: workloads(smoke ? TINY : FULL),
    open: ({ profile }) => openChromium({ profile, viewport }),
  };
}
