import {
  type Cooldown,
  type PersistOptions,
  type Savable,
  type Timer,
  TimerProvider,
  useCooldown,
  usePersistedTimer,
  useRepeat,
  useTimeout,
} from 'tickloom';

declare global {
  /** The persisted handle of a page whose address has `?app=`, once it has been restored. */
  var shared: Timer & Cooldown;
}

const query = new URLSearchParams(location.search);

function useShared(source: Savable): null {
  const calls = (query.get('calls') ?? undefined) as PersistOptions['calls'];
  if (usePersistedTimer(source, query.get('key'), { calls }).restored) globalThis.shared = source as typeof shared;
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
