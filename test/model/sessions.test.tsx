import type { Idle } from 'tickloom';
import { expect, test } from 'vitest';
import { createBrowser, type Library, type Tab } from '../support/simulated-tabs.tsx';
import { Dice } from './programs/dice.ts';

const PROGRAMS = Number(process.env.TAB_PROGRAMS ?? 120);
const AFTER = 60_000;

interface Visitor {
  tab: Tab;
  idle: Idle;
  timeouts: number;
  /** What its provider's `getWallTime` adds to the device's time. With null that is not known. */
  offset: number | null;
}

async function play(seed: number) {
  const dice = new Dice(seed);
  const browser = createBrowser();
  const story = [`seed ${seed}`];
  let visitors: Visitor[] = [];
  /** The true time since a person's input. It stops at the end. */
  let idleFor = 0;
  let moves = 0;

  async function open() {
    const visitor = { timeouts: 0, offset: null } as Visitor;
    function Guard({ library }: { library: Library }) {
      visitor.idle = library.useSessionTimeout('token', AFTER, { onTimeout: () => visitor.timeouts++ });
      return null;
    }
    const getWallTime = () => visitor.offset && visitor.tab.clock.wallTime + visitor.offset;
    visitor.tab = await browser.open((library) => (
      <library.TimerProvider getWallTime={getWallTime}>
        <Guard library={library} />
      </library.TimerProvider>
    ));
    visitors.push(visitor);
  }

  async function close(visitor: Visitor) {
    await visitor.tab.close();
    visitors = visitors.filter((other) => other !== visitor);
  }

  /** Storage events are not delivered unless asked for, and only some tabs wake. */
  async function pass(ms: number, asleep = false) {
    const awake = visitors.filter(() => !dice.oneIn(4));
    // A tab that is hidden first, as each is before it is frozen, has nothing left to share.
    for (const { tab } of visitors) for (const hidden of [true, false]) await tab.setHidden(hidden);
    if (asleep) browser.sleep(ms);
    await browser.pass(
      asleep ? 0 : ms,
      awake.map(({ tab }) => tab),
    );
    idleFor += ms;
    const expected = idleFor >= AFTER ? ['idle', 1] : ['active', 0];
    for (const { idle, timeouts } of awake) expect([idle.status, timeouts], story.join('\n')).toEqual(expected);
  }

  const operations: Record<string, (visitor: Visitor) => unknown> = {
    pass: () => pass(dice.pick([100, 700, 5000, 20_000, 45_000])),
    sleep: () => pass(dice.pick([5000, 45_000]), true),
    async input({ tab }) {
      await tab.send('mousemove', { screenX: ++moves });
      if (idleFor < AFTER) idleFor = 0;
    },
    scriptedClick: ({ tab }) => tab.send('click'),
    open: () => visitors.length < 3 && open(),
    reload: (visitor) => close(visitor).then(open),
    async leave() {
      for (const visitor of visitors) await close(visitor);
      await pass(dice.pick([5000, 45_000]));
      await open();
    },
    deliver: browser.deliver,
    async setClockBack() {
      await pass(0);
      await browser.deliver();
      await browser.pass(0);
      browser.sleep(-dice.pick([5000, 3_600_000]));
      await browser.pass(0);
    },
    newServerOffset: (visitor) => (visitor.offset = dice.pick([null, -3_600_000, 3_600_000])),
  };

  try {
    await open();
    for (let turn = 0; turn < 30; turn++) {
      const name = dice.pick([...Object.keys(operations), 'input', 'input', 'input', 'pass', 'open']);
      const visitor = dice.pick(visitors);
      story.push(`${name} in tab ${visitors.indexOf(visitor)}`);
      await operations[name]!(visitor);
    }
  } finally {
    await browser.closeAll();
  }
  return idleFor >= AFTER;
}

test("a session ends once its time has passed with no person's input, and never before", async () => {
  let ended = 0;
  for (let seed = 1; seed <= PROGRAMS; seed++) ended += Number(await play(seed * 7919));
  expect([ended > PROGRAMS / 5, ended < (4 * PROGRAMS) / 5]).toEqual([true, true]);
}, 600_000);
