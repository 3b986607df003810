import { type Buff, createBuff, createSchedule, type Game, type Scheduler, type Timer } from 'tickloom';

export const BUILDINGS = {
  mines: { name: 'Mine', cost: 10, takes: '10s' },
  quarries: { name: 'Quarry', cost: 20, takes: '20s' },
} as const;
export type Building = keyof typeof BUILDINGS;

const DAILY_BOOSTS = 3;
export const MAX_QUEUE = 5;
const NEW_GAME = { gold: 30, ore: 0, mines: 1, quarries: 0, queue: [] as Building[], boosts: DAILY_BOOSTS, speed: 1 };
export type State = typeof NEW_GAME;

export interface Colony extends Game {
  /** The state as it was saved, before the time away. */
  loaded: State;
  boost: Buff;
  builder: Timer;
  getState(): State;
  subscribe(listener: () => void): () => void;
  order(building: Building): void;
  spendBoost(): void;
  setSpeed(speed: number): void;
}

/** The whole game. Nothing here knows of time away: the same callbacks play it out. */
export function loadColony(world: Scheduler, saved: unknown): Colony {
  const loaded = (saved as State | undefined) ?? NEW_GAME;
  const listeners = new Set<() => void>();
  let state = loaded;
  const update = (changes: Partial<State>): void => {
    state = { ...state, ...changes };
    listeners.forEach((listener) => listener());
  };

  const boost = createBuff(world, '2m');
  // One call may stand for hours, but never reaches past the end of a boost or of a build.
  const mining = world.repeat(({ periods }) => {
    update({ gold: state.gold + periods * state.mines * (1 + boost.stacks) });
  }, '1s');
  const quarrying = world.repeat(({ periods }) => update({ ore: state.ore + periods * state.quarries }), '3s');
  const builder = world.timeout(
    () => {
      const [built, ...queue] = state.queue as [Building, ...Building[]];
      update({ [built]: state[built] + 1, queue });
      if (queue[0]) builder.restart(BUILDINGS[queue[0]].takes);
    },
    BUILDINGS.mines.takes,
    { autoStart: false },
  );
  const midnight = createSchedule(
    world,
    () => update({ boosts: DAILY_BOOSTS }),
    (after) => after.setHours(24, 0, 0, 0),
  );
  world.timeScale = state.speed;

  return {
    loaded,
    boost,
    builder,
    snapshot: () => ({ state, timers: { boost, mining, quarrying, builder, midnight } }),
    getState: () => state,
    subscribe: (listener) => (listeners.add(listener), () => void listeners.delete(listener)),
    order(building) {
      const { cost, takes } = BUILDINGS[building];
      if (state.gold < cost || state.queue.length === MAX_QUEUE) return;
      if (state.queue.length === 0) builder.restart(takes);
      update({ gold: state.gold - cost, queue: [...state.queue, building] });
    },
    spendBoost() {
      if (state.boosts === 0 || boost.stacks > 0) return;
      boost.apply();
      update({ boosts: state.boosts - 1 });
    },
    setSpeed(speed) {
      world.timeScale = speed;
      update({ speed });
    },
  };
}
