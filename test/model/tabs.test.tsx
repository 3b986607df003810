import * as core from 'tickloom/core';
import { expect, test } from 'vitest';
import { createBrowser, type Library, type Tab } from '../support/simulated-tabs.tsx';
import { Dice } from './programs/dice.ts';

const PROGRAMS = Number(process.env.TAB_PROGRAMS ?? 150);
const OPERATIONS = 40;
const KEYS = ['chest', 'mine', 'alarm', 'phases'] as const;

interface Rules {
  calls: 'every-tab' | 'one-tab';
  whenHidden: 'run' | 'pause';
  mode: 'coalesce' | 'burst';
}

interface Game {
  chest: core.Cooldown;
  mine: core.Timer;
  alarm: core.Timer;
  phases: core.Sequence;
}

/** Each call, as the key and what the callback was told. */
type Calls = string[];

function callbacksFor(calls: Calls) {
  return {
    mine({ count, periods }: core.Timer) {
      for (let period = count - periods + 1; period <= count; period++) calls.push(`mine ${period}`);
    },
    alarm: () => void calls.push('alarm'),
    steps: [1000, 1000, 4000].map((at, index) => ({ at, run: () => void calls.push(`phases ${index}`) })),
  };
}

/** What the tabs together must amount to: one game, on one clock, that is never saved. */
function createReference({ mode }: Rules) {
  const clock = core.createManualClock();
  const scheduler = core.createScheduler({ clock });
  const calls: Calls = [];
  const { mine, alarm, steps } = callbacksFor(calls);
  const game: Game = {
    chest: core.createCooldown(scheduler, 10_000, { maxCharges: 2 }),
    mine: scheduler.repeat(mine, 3000, { mode }),
    alarm: scheduler.timeout(alarm, 5000, { autoStart: false }),
    phases: core.createSequence(scheduler, steps, { times: Infinity }),
  };
  game.phases.start();
  return { clock, scheduler, game, calls };
}

function appFor({ calls, whenHidden, mode }: Rules, player: Omit<Player, 'tab'>) {
  const { mine, alarm, steps } = callbacksFor(player.calls);
  function Timers({ library }: { library: Library }) {
    const { isFetching, user } = player;
    const game = {
      chest: library.useCooldown(isFetching ? null : 10_000, { maxCharges: isFetching ? 1 : 2 }),
      mine: library.useRepeat(mine, isFetching ? null : 3000, { mode }),
      alarm: library.useTimeout(alarm, isFetching ? null : 5000, { autoStart: false }),
      phases: library.useSequence(isFetching ? null : steps, { times: Infinity }),
    };
    for (const key of KEYS) library.usePersistedTimer(game[key], user === null ? null : user + key, { calls });
    player.scheduler = library.useScheduler();
    player.game = game;
    return null;
  }
  return (library: Library) => (
    <library.TimerProvider whenHidden={whenHidden}>
      <Timers library={library} />
    </library.TimerProvider>
  );
}

interface Player {
  tab: Tab;
  game: Game;
  scheduler: core.Scheduler;
  /** Its hooks' arguments have yet to arrive. */
  isFetching: boolean;
  /** What its keys begin with. With null it has none. */
  user: string | null;
  calls: Calls;
  /** How many of the reference's calls other tabs had made before it opened. */
  missed: number;
}

const EDITS: ((game: Game) => unknown)[] = [
  ({ chest }) => chest.trigger(),
  ({ chest }) => chest.trigger(),
  ({ chest }) => chest.reduce(2000),
  ({ mine }) => mine.restart(),
  ({ mine }) => mine.extend(1000),
  ({ mine }) => mine.cancel(),
  ({ mine }) => mine.start(),
  ({ alarm }) => alarm.restart(),
  ({ alarm }) => alarm.cancel(),
  ({ alarm }) => alarm.pause('menu'),
  ({ alarm }) => alarm.resume('menu'),
  ({ phases }) => phases.restart(),
  ({ phases }) => phases.pause(),
  ({ phases }) => phases.resume(),
];

const stateOf = (game: Game) => ({
  ...Object.fromEntries(KEYS.map((key) => [key, [game[key].status, game[key].remaining]])),
  // An idle save does not restore the count of the run before.
  counts: [game.chest.charges, game.mine.status === 'idle' || game.mine.count, game.phases.index],
});
const byKey = (calls: Calls) => KEYS.map((key) => calls.filter((call) => call.startsWith(key)));

async function play(seed: number, reached: Set<string>) {
  const dice = new Dice(seed);
  const rules: Rules = {
    calls: dice.pick(['every-tab', 'one-tab']),
    whenHidden: dice.pick(['run', 'pause']),
    mode: dice.pick(['coalesce', 'burst']),
  };
  const story: string[] = [JSON.stringify({ seed, ...rules })];
  const check = (actual: unknown, expected: unknown) => expect(actual, story.join('\n')).toEqual(expected);
  const browser = createBrowser();
  let reference = createReference(rules);
  let everyone: Player[] = [];
  const open = () => everyone.filter(({ tab }) => browser.tabs.includes(tab));
  const playing = () => open().filter(({ tab }) => rules.whenHidden === 'run' || !tab.clock.hidden);
  /** How many of the reference's calls some tab has been there for. */
  let witnessed = 0;

  async function pass(ms: number, asleep = false) {
    // Only a storage event tells a tab that another stands still, or that it has a call to make for another. In those
    // programs events come after any number of calls, but not seconds late.
    if (rules.whenHidden === 'pause' || rules.calls === 'one-tab') await browser.deliver();
    await browser.deliverLocks();
    if (rules.whenHidden === 'run' || playing().length > 0) reference.clock.step(ms);
    if (asleep) browser.sleep(ms);
    await browser.pass(asleep ? 0 : ms, dice.oneIn(2) ? browser.tabs : browser.tabs.toReversed());
    if (open().length > 0) witnessed = reference.calls.length;
  }

  const change = (player: Player, changes: Partial<Player>) => Object.assign(player, changes).tab.show();

  async function openTab() {
    if (rules.whenHidden === 'pause') await browser.deliver();
    const player = { calls: [], user: '', isFetching: everyone.length > 0 && dice.oneIn(2) } as unknown as Player;
    player.tab = await browser.open(appFor(rules, player));
    if (player.isFetching) {
      story.push('  with late arguments');
      await pass(500 * dice.below(12));
      await browser.deliver();
      await change(player, { isFetching: false });
    }
    everyone.push(Object.assign(player, { missed: witnessed }));
    await pass(0);
  }

  /** Once all has arrived, each tab that runs is where the reference is, and has made the calls that it should. */
  async function checkAll() {
    await browser.deliver();
    await pass(0);
    await browser.deliver();
    await pass(0);
    for (const { game, calls, missed, tab } of playing()) {
      check(await tab.run(() => stateOf(game)), stateOf(reference.game));
      if (rules.calls === 'every-tab') check(byKey(calls), byKey(reference.calls.slice(missed)));
    }
    const made = everyone.flatMap(({ calls }) => calls);
    if (rules.calls === 'one-tab') check(made.sort(), reference.calls.slice(0, witnessed).sort());
    check(
      everyone.flatMap(({ tab }) => tab.errors),
      [],
    );
  }

  const operations: Record<string, (player: Player) => Promise<unknown>> = {
    pass: () => pass(500 * (1 + dice.below(12))),
    sleep: () => pass(dice.pick([2000, 60_000]), true),
    async edit({ tab, game }) {
      const edit = dice.pick(EDITS);
      story.push(`  ${edit}`);
      check(await tab.run(() => edit(game)), edit(reference.game));
    },
    open: async () => open().length < 3 && openTab(),
    hide: ({ tab }) => tab.setHidden(!tab.clock.hidden),
    async close({ tab }) {
      await tab.close();
      if (open().length > 0) return;
      await pass(500 * dice.below(30));
      await openTab();
    },
    reload: ({ tab }) => tab.close().then(openTab),
    clear: ({ tab, scheduler }) => tab.run(() => scheduler.clear()),
    async refetch(player) {
      await checkAll();
      if (!playing().includes(player)) return;
      for (const isFetching of [true, false]) await change(player, { isFetching });
    },
    async switchUser(player) {
      await checkAll();
      if (!playing().includes(player)) return;
      for (const user of [null, `user ${story.length} `]) await change(player, { user });
      check(await player.tab.run(() => [player.game.chest.charges, player.game.chest.trigger()]), [2, true]);
      await change(player, { user: '' });
    },
    deliver: browser.deliver,
    checkAll,
    async removeKeys({ tab }) {
      await tab.run(browser.storage.clear);
      await pass(6000);
      await browser.closeAll();
      check(KEYS.map(browser.saved), [null, null, null, null]);
      [reference, everyone, witnessed] = [createReference(rules), [], 0];
      await openTab();
    },
  };
  const names = [...Object.keys(operations), ...Array(5).fill(['pass', 'edit']).flat(), 'open', 'open', 'hide', 'hide'];

  try {
    await openTab();
    for (let turn = 0; turn < OPERATIONS; turn++) {
      const [name, player] = [dice.pick(names), dice.pick(open())];
      story.push(`${name} in tab ${everyone.indexOf(player)}`);
      reached.add(`${name} with ${open().length}`);
      await operations[name]!(player);
    }
    for (const { tab } of open()) await tab.setHidden(false);
    await checkAll();
  } finally {
    await browser.closeAll();
  }
  return Object.keys(operations);
}

test('tabs on one storage amount to one game: no charge comes back, no call is lost or doubled, and all end alike', async () => {
  const reached = new Set<string>();
  let names: string[] = [];
  for (let seed = 1; seed <= PROGRAMS; seed++) names = await play(seed * 7919, reached);
  expect(reached).toEqual(new Set(names.flatMap((name) => [1, 2, 3].map((tabs) => `${name} with ${tabs}`))));
}, 600_000);
