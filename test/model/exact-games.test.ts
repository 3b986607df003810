import * as core from 'tickloom/core';
import { expect, test } from 'vitest';
import { START } from '../support/world.ts';
import { Dice } from './programs/dice.ts';

const GAMES = Number(process.env.EXACT_GAMES ?? 150);
const LENGTH = 20_000;
const TIMES = [250, 250, 500, 750, 1000, 1500, 4000, 333, 1234];

interface State {
  gold: number;
  /** Each event, with what it saw. */
  story: string[];
  /** How many timeouts the game has made as it went, and the delays of those that have yet to fire. */
  made: number;
  pending: Record<string, number>;
}

/** A game whose every event does something to another timer. Which thing depends on its state, so one slip changes all that follows. */
function buildGame(seed: number, world: core.Scheduler, state: State) {
  const dice = new Dice(seed);
  const time = () => dice.pick(TIMES);
  const scopes = [world, world, world.scope()];
  const timers: Record<string, core.Savable> = {};
  const actions: ((dice: Dice) => unknown)[] = [];

  const event = (name: string) => () => {
    const seen = [
      skill.charges,
      boost.stacks,
      ...[skill, boost, alarm, pattern].map(({ remaining }) => Math.round(remaining)),
    ];
    state.story.push(`${name} ${state.gold} ${seen}`);
    const roll = new Dice(seed + state.gold + state.story.length);
    if (state.story.length < 1000) for (let left = roll.below(3); left > 0; left--) roll.pick(actions)(roll);
  };
  const addTimeout = (name: string) => {
    const fire = () => (delete timers[name], delete state.pending[name], event(name)());
    timers[name] = world.timeout(fire, state.pending[name]!);
  };

  const global = (timers.global = core.createCooldown(dice.pick(scopes), time()));
  const skill = core.createCooldown(dice.pick(scopes), time(), {
    maxCharges: 1 + dice.below(3),
    shared: [global],
    onReady: event('ready'),
  });
  const boost = core.createBuff(dice.pick(scopes), 2 * time(), {
    maxStacks: 3,
    carry: 0.5,
    tick: time(),
    onTick: event('tick'),
    onEnd: event('end'),
  });
  const alarm = dice.pick(scopes).timeout(event('alarm'), time());
  const steps = [dice.pick([0, 100]), time(), time()].map((after, index) => ({ after, run: event(`step ${index}`) }));
  const pattern = core.createSequence(dice.pick(scopes), steps, { times: 2, onDone: event('done') });
  const drum = dice
    .pick(scopes)
    .repeat(event('drum'), time(), { mode: dice.pick(['burst', 'gap']), immediate: dice.oneIn(2) });
  const mines = [0, 1, 2].map((index) => {
    const pay = ({ periods }: core.Timer) => (state.gold += periods * (1 + boost.stacks));
    return (timers[`mine ${index}`] = dice.pick(scopes).repeat(pay, dice.pick([50, 70, 250])));
  });
  const wave = world.repeat(({ periods }) => (state.gold += periods), 100, {
    times: 30,
    mode: 'coalesce',
    onDone: event('wave'),
  });
  Object.assign(timers, { skill, boost, alarm, pattern, drum, wave });
  Object.keys(state.pending).forEach(addTimeout);

  actions.push(
    () => skill.trigger(),
    () => skill.trigger(),
    (roll) => skill.reduce(roll.pick(TIMES)),
    () => boost.apply(),
    () => boost.remove(1),
    () => alarm.restart(),
    (roll) => alarm.extend(roll.pick(TIMES)),
    (roll) => alarm[roll.pick(['pause', 'resume', 'resume'])](),
    () => pattern.start(),
    () => wave.start(),
    (roll) => roll.pick(mines)[roll.pick(['restart', 'pause', 'resume', 'resume'])](),
    (roll) => {
      const name = `made ${state.made++}`;
      state.pending[name] = roll.pick(TIMES);
      addTimeout(name);
    },
  );
  return timers;
}

type Way = 'a wake at every deadline' | 'gaps' | 'saves';

function play(seed: number, way: Way) {
  const dice = new Dice(~seed);
  const clock = core.createManualClock({ wallTime: START });
  const root = core.createScheduler({ clock, onError: (error) => expect.unreachable(String(error)) });
  let state: State = { gold: 0, story: [], made: 0, pending: {} };
  let saved: string | undefined;
  const save = () => (saved = JSON.stringify({ state, timers: core.saveTimers(timers) }));
  let midwaySaves = 0;
  let world = root.scope({ exact: true });
  let timers = buildGame(seed, world, state);
  const open = () => {
    world.dispose();
    const stored = JSON.parse(saved!);
    world = root.scope({ exact: true });
    timers = buildGame(seed, world, (state = stored.state));
    core.restoreTimers(timers, stored.timers);
    saved = undefined;
  };
  // Between two events of a gap, as when a wake has run out of time.
  const saveMidway = (change: core.TimerChange) => {
    if (way !== 'saves' || change !== 'fire' || saved || !dice.oneIn(10)) return;
    midwaySaves++;
    save();
  };

  if (way === 'a wake at every deadline') clock.advance(LENGTH);
  for (let left = way === 'a wake at every deadline' ? 0 : LENGTH; left > 0;) {
    const gap = Math.min(left, dice.pick([1, 16, 250, 1000, 7777]));
    left -= gap;
    if (way === 'saves' && dice.oneIn(2)) {
      save();
      world.dispose();
      clock.step(gap);
      open();
    } else {
      const unsubscribe = timers.drum!.subscribe(saveMidway);
      clock.step(gap);
      unsubscribe();
      // What happened after a save in the middle of the gap is thrown away, and played again from the save.
      if (saved) open();
    }
    clock.step(0);
  }
  const ends = Object.entries(timers).map(
    ([name, { status, remaining }]) => `${name} ${status} ${Math.round(remaining)}`,
  );
  root.dispose();
  return { result: { ...state, ends: ends.sort() }, midwaySaves };
}

test('a game ends alike with a wake at every deadline, across gaps, and across saves, in the middle of catching up too', () => {
  let [events, midwaySaves] = [0, 0];
  for (let seed = 1; seed <= GAMES; seed++) {
    const { result } = play(seed, 'a wake at every deadline');
    const withSaves = play(seed, 'saves');
    for (const [way, other] of Object.entries({ gaps: play(seed, 'gaps').result, saves: withSaves.result })) {
      // Only the events around the first difference tell anything.
      const at = result.story.findIndex((event, index) => event !== other.story[index]);
      const around = ({ story }: State) => (at < 0 ? [] : story.slice(Math.max(0, at - 3), at + 3));
      expect(around(other), `game ${seed}, ${way}`).toEqual(around(result));
      expect(other, `game ${seed}, ${way}`).toEqual(result);
    }
    events += result.story.length;
    midwaySaves += withSaves.midwaySaves;
  }
  expect([events > 50 * GAMES, midwaySaves > GAMES / 10]).toEqual([true, true]);
});
