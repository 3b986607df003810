import type { PersistedGame, Scheduler } from 'tickloom';
import { expect, test } from 'vitest';
import { createBrowser, type Library, type Tab } from '../support/simulated-tabs.tsx';
import { Dice } from './programs/dice.ts';

const PROGRAMS = Number(process.env.TAB_PROGRAMS ?? 40);

function load(world: Scheduler, saved: unknown) {
  const state = (saved ?? { gold: 0, builds: 0 }) as { gold: number; builds: number };
  const mine = world.repeat(({ periods }) => (state.gold += periods), 500);
  return { state, snapshot: () => ({ state, timers: { mine } }) };
}

interface Player {
  tab: Tab;
  saved: PersistedGame<ReturnType<typeof load>>;
  isFrozen: boolean;
}

async function play(seed: number) {
  const dice = new Dice(seed);
  const browser = createBrowser();
  const story = [`seed ${seed}`];
  const expected = { gold: 0, builds: 0 };
  let players: Player[] = [];
  /** The latest to open or to take over. */
  let owner: Player;
  let handovers = 0;
  const awake = () => players.filter(({ isFrozen }) => !isFrozen).map(({ tab }) => tab);

  async function open() {
    const player = { isFrozen: false } as Player;
    const Game = ({ library }: { library: Library }) => ((player.saved = library.usePersistedGame('key', load)), null);
    player.tab = await browser.open((library) => <Game library={library} />);
    players.push((owner = player));
  }

  async function checkAll() {
    for (const player of players) player.isFrozen = false;
    await browser.deliver();
    await browser.pass(0);
    const statuses = players.map((player) => (player === owner ? 'playing' : 'elsewhere'));
    const found = [
      players.map(({ saved }) => saved.status),
      owner.saved.game?.state,
      players.flatMap(({ tab }) => tab.errors),
    ];
    expect(found, story.join('\n')).toEqual([statuses, expected, []]);
  }

  const operations: Record<string, (player: Player) => Promise<unknown>> = {
    open: async () => players.length < 3 && open(),
    checkAll,
    async pass() {
      const periods = dice.pick([1, 2, 7, 5000]);
      expected.gold += periods;
      await browser.pass(500 * periods, awake());
    },
    async build() {
      if (owner.isFrozen) return;
      await browser.pass(0, awake());
      await owner.tab.run(() => (owner.saved.game!.state.builds++, owner.saved.save()));
      expected.builds++;
    },
    freeze: async (player) => (player.isFrozen = !player.isFrozen),
    async takeOver(player) {
      if (player.isFrozen || player.saved.status !== 'elsewhere') return;
      await player.tab.run((owner = player).saved.takeOver);
      handovers++;
    },
    async close(player) {
      await player.tab.close();
      players = players.filter((other) => other !== player);
      if (player === owner) await operations.pass!(player).then(open);
    },
  };

  try {
    await open();
    for (let turn = 0; turn < 40; turn++) {
      const name = dice.pick([...Object.keys(operations), 'pass', 'pass', 'takeOver']);
      story.push(name);
      await operations[name]!(dice.pick(players));
    }
    await checkAll();
  } finally {
    await browser.closeAll();
  }
  return handovers;
}

test('however tabs open, freeze, close and take a game over, the latest plays, and each second and build counts once', async () => {
  let handovers = 0;
  for (let seed = 1; seed <= PROGRAMS; seed++) handovers += await play(seed * 7919);
  expect(handovers).toBeGreaterThan(PROGRAMS / 2);
}, 600_000);
