import {
  type Cooldown,
  type PersistedGame,
  type PersistOptions,
  type Scheduler,
  type Savable,
  type Timer,
  TimerProvider,
  useCooldown,
  usePersistedGame,
  usePersistedTimer,
  useRepeat,
  useTimeout,
} from 'tickloom';

declare global {
  /** The persisted handle of a page whose address has `?app=`, once it has been restored. */
  var shared: Timer & Cooldown;
  var claim: () => Promise<boolean>;
  var savedGame: PersistedGame<ReturnType<typeof loadGame>>;
}

const query = new URLSearchParams(location.search);

function useShared(source: Savable): null {
  const calls = (query.get('calls') ?? undefined) as PersistOptions['calls'];
  const { restored, claim } = usePersistedTimer(source as Cooldown, query.get('key'), { calls });
  if (restored) Object.assign(globalThis, { shared: source, claim });
  return null;
}

const Chest = () => useShared(useCooldown('24h'));

export const SharedChest = () => (
  <TimerProvider whenHidden={query.has('pause') ? 'pause' : 'run'}>
    <Chest />
  </TimerProvider>
);

/** Logs the number of each period that it is called for. */
export const Mine = () =>
  useShared(
    useRepeat(({ count, periods }) => {
      for (let period = count - periods + 1; period <= count; period++) log.push(period);
    }, 200),
  );

export const Logout = () => useShared(useTimeout(() => log.push('logged out'), null));

export const Poll = () =>
  useShared(
    useRepeat(
      ({ signal }) =>
        fetch(query.get('server')!, { signal }).then(
          () => log.push('answered'),
          () => log.push('aborted'),
        ),
      100,
      { mode: 'gap', immediate: true },
    ),
  );

export const Quiz = () => useShared(useTimeout(() => log.push('ran out'), 1000));

function loadGame(world: Scheduler, saved: unknown) {
  const state = (saved ?? { gold: 0, builds: [] }) as { gold: number; builds: string[] };
  const mine = world.repeat(({ periods }) => (state.gold += periods), 100);
  return { state, mine, snapshot: () => ({ state, timers: { mine } }) };
}

export function Game() {
  globalThis.savedGame = usePersistedGame(query.get('key'), loadGame);
  return null;
}
