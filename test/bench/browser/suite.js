import { FRAME_MS } from '../support/numbers.js';
import { besidePeers, figure, growth, OURS, underLimit } from '../support/rows.js';
import { entrants } from '../support/turns.js';
import { openChromium } from './driver.js';
import { measureSize } from './size.js';

const INTERVAL = 'ahooks useInterval';
const RAF_INTERVAL = 'ahooks useRafInterval';
const CIRCLE_TIMER = 'react-countdown-circle-timer';
const RING_PEERS = [CIRCLE_TIMER, 'Motion'];
const HUD_PEERS = ['React state', 'One loop with refs'];
const LIST_WIDGETS = { Bar: 'bars', Sweep: 'sweeps', Buff: 'buff icons', Button: 'buttons' };

/** Whether a frame rate is the display's, give or take a frame in twenty. */
const keepsUp = (frameRate) => frameRate >= (0.95 * 1000) / FRAME_MS;

const FULL = {
  components: 5000,
  cycles: 2,
  samples: 5,
  period: 1000,
  rings: 200,
  windowMs: 2000,
  ticks: 300,
  days: 30,
};
const TINY = { components: 20, cycles: 1, samples: 1, period: 100, rings: 4, windowMs: 200, ticks: 10, days: 0.25 };

/** @type {(sizes: typeof FULL) => import('../support/turns.js').Workload[]} */
function workloads({ components: count, cycles, samples, period, rings, windowMs, ticks, days }) {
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

  const hudOf = (name, shape) => ({
    name,
    entrants: entrants([OURS, ...HUD_PEERS], {
      task: 'hud',
      shape,
      count: Math.ceil(0.3 * rings),
      windowMs: 1.5 * windowMs,
    }),
    rows: (medians) =>
      besidePeers(`Main-thread time a frame for a HUD of ${12 + Math.ceil(0.3 * rings)} ${shape}`, medians('cost'), {
        unit: 'ms',
        targets: [{ times: 1.5, peers: HUD_PEERS }],
      }),
  });

  /** The long list at a tenth of its length, and in full. */
  const listOf = (widget, noun) =>
    [count / 10, count].map((count) => ({
      contender: OURS,
      task: 'list',
      widget,
      count,
      windowMs,
      name: figure(count, noun),
    }));
  const listRows = ([short, long], medians, peer, times) => {
    const of = (key, { name }) => medians(key)[name];
    if (of('cost', long) === undefined) return [];
    const title = `Frame rate of a scrolling list of ${long.name}, ${figure(of('inViewport', long))} in view`;
    const rates = {
      [OURS]: of('frameRate', long),
      ...(peer in medians('cost') && { [peer]: medians('frameRate')[peer] }),
    };
    const perRow = (list) => [list.name, (1000 * of('cost', list)) / list.count];
    return [
      ...besidePeers(title, rates, {
        unit: 'fps',
        higherIsBetter: true,
        targets: [{ times, peers: [peer] }],
      }),
      ...growth('Main-thread time a frame, for each row', Object.fromEntries([short, long].map(perRow)), {
        unit: 'µs',
        limit: 2,
      }),
    ];
  };
  const ringList = listOf('Ring', 'rings with labels');
  const otherLists = Object.entries(LIST_WIDGETS).map(([widget, noun]) => listOf(widget, noun));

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
          targets: [{ times: 2.5, peers: [INTERVAL] }],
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
            { times: 4, peers: [INTERVAL] },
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
    hudOf('hud', 'tiles'),
    hudOf('hud-bars', 'bars'),
    {
      name: 'frame-rate',
      entrants: [
        ...ringsOf(5 * rings),
        { contender: OURS, name: 'canvas', task: 'canvas', count: 5 * rings, size: 48, format: 'clock', windowMs },
      ],
      rows(medians) {
        const { canvas, ...rates } = medians('frameRate');
        const options = { unit: 'fps', higherIsBetter: true };
        const peer = CIRCLE_TIMER in rates && { [CIRCLE_TIMER]: rates[CIRCLE_TIMER] };
        const [onCanvas] = besidePeers('The same on one `<TimerCanvas>`', { [OURS]: canvas, ...peer }, options);
        const met = canvas >= 3 * rates[CIRCLE_TIMER] || keepsUp(canvas);
        return [
          ...besidePeers(`Frame rate with ${describeRings(5 * rings, medians)}`, rates, {
            ...options,
            targets: [{ times: 2, peers: RING_PEERS }],
          }),
          ...besidePeers(
            'The same, against the lower target',
            { [OURS]: rates[OURS], ...peer },
            {
              ...options,
              targets: [{ times: 1.5, peers: [CIRCLE_TIMER] }],
            },
          ),
          ...(canvas ? [{ ...onCanvas, target: "3×, or the display's rate", met }] : []),
        ];
      },
    },
    {
      name: 'small-canvas',
      maxTurns: 2,
      entrants: entrants([OURS], { task: 'canvas', count, size: 20, windowMs }),
      rows(medians) {
        const rate = medians('frameRate')[OURS];
        const title = `Frame rate with ${figure(count)} rings of 20 px on one canvas`;
        return [{ title, ours: figure(rate, 'fps'), target: "The display's rate", met: keepsUp(rate) }];
      },
    },
    {
      name: 'list',
      maxTurns: 2,
      entrants: [...ringList, { ...ringList[1], contender: CIRCLE_TIMER, name: CIRCLE_TIMER }],
      rows: (medians) => listRows(ringList, medians, CIRCLE_TIMER, 10),
    },
    {
      name: 'other-lists',
      maxTurns: 2,
      entrants: [ringList[1], ...otherLists.flat()],
      rows: (medians) => otherLists.flatMap((lists) => listRows(lists, medians, ringList[1].name, 0.8)),
    },
    {
      name: 'ticks-away',
      entrants: entrants([OURS], { task: 'time-away', game: 'ticks', seconds: days * 86_400 }),
      rows: (medians) => [
        ...underLimit(`Playing out ${days} days of 1 s ticks`, medians('time'), { unit: 'ms', limit: 3000 }),
        ...underLimit('The longest frame meanwhile', medians('longestFrame'), { unit: 'ms', limit: 100 }),
      ],
    },
    {
      name: 'producers-away',
      entrants: [8, 80].map((hours) => ({
        contender: OURS,
        name: `${hours} h`,
        task: 'time-away',
        game: 'producers',
        producers: rings / 2,
        builds: 2 * rings,
        seconds: hours * 3600,
      })),
      rows: (medians) => [
        ...underLimit(
          `Playing out 8 h of ${rings / 2} coalescing producers and ${2 * rings} builds`,
          { [OURS]: medians('time')['8 h'] },
          { unit: 'ms', limit: 1000 },
        ),
        ...growth('Main-thread time for the same events', medians('cost'), { unit: 'ms', limit: 1 }),
      ],
    },
    {
      name: 'debounce',
      entrants: entrants([OURS, 'use-debounce'], { task: 'debounce', calls: 20 * count, samples }),
      rows: (medians) =>
        besidePeers('A call of a debounced callback', medians('cost'), {
          unit: 'ns',
          targets: [{ times: 1, peers: ['use-debounce'] }],
        }),
    },
    {
      name: 'time-ago',
      entrants: entrants([OURS, 'react-timeago'], { task: 'time-ago', count: count / 5, windowMs: 5 * windowMs }),
      rows: (medians) =>
        besidePeers(`Main-thread time a second for ${figure(count / 5)} relative times`, medians('cost'), {
          unit: 'ms',
          targets: [{ times: 2, peers: ['react-timeago'] }],
        }),
    },
    {
      name: 'time-ago-mount',
      entrants: entrants([OURS, 'react-timeago'], { task: 'time-ago', count: count / 5, samples }),
      rows: (medians) => besidePeers('Mount and unmount them', medians('cost'), { unit: 'ms' }),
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
          limit: 11_500,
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
