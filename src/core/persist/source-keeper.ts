import { PersistedTimer, type PersistSettings } from './persisted-timer.js';
import { recordOf } from './records.js';
import type { SavableSpan } from './state.js';
import type { StorageChoice } from './storage-slot.js';

/** For each handle, all that keep it. There may be several keys, and for each several hooks, such as two children of its owner. */
const keepers = /* @__PURE__ */ new WeakMap<SavableSpan, Set<PersistedTimer>>();

/** Wraps a handle's ways in and out. With no timers in the set, the wrappers change nothing. */
function wrap(source: SavableSpan): Set<PersistedTimer> {
  const timers = new Set<PersistedTimer>();
  const { fire, call, emit } = source;
  let isFiring = false;
  let isSilent = false;
  const noteFire = (): void => {
    if (!isFiring) return;
    isFiring = false;
    isSilent = [...timers].map((timer) => timer.afterFire()).includes(false);
  };
  source.beforeChange = () => timers.forEach((timer) => timer.beforeChange());
  source.fire = () => {
    if (![...timers].every((timer) => timer.beforeFire())) return;
    isFiring = true;
    fire.call(source);
    noteFire();
    isSilent = false;
  };
  source.emit = (change) => {
    isFiring ||=
      change === 'fire' &&
      source.kind === 'repeat' &&
      source.mode === 'gap' &&
      !source.awaitsCall &&
      source.count >= source.repetition.times;
    noteFire();
    emit.call(source, change);
  };
  source.call = (callback, argument, reporter) => {
    noteFire();
    const makesCalls = source.kind === 'everyFrame' || [...timers].every((timer) => timer.makesCalls);
    return makesCalls && !isSilent ? call.call(source, callback as () => unknown, argument, reporter) : undefined;
  };
  keepers.set(source, timers);
  return timers;
}

export interface Persistence {
  /** Call it after each commit, and when the component is shown or hidden. */
  refresh(): void;
  stop(): void;
}

/** Keeps a source under a key, for one hook. `onNoSave` is called if the key has none. */
export function persist(
  source: SavableSpan,
  storage: StorageChoice,
  key: string,
  settings: PersistSettings,
  onNoSave: () => void,
): Persistence {
  const timers = keepers.get(source) ?? wrap(source);
  const record = recordOf(storage, key);
  const known = [...timers].find((timer) => timer.record === record);
  const timer = known ?? new PersistedTimer(source, record, timers);
  timer.users.add(settings);
  timers.add(timer);
  if (!known) timer.open(onNoSave);
  return {
    refresh: timer.refresh,
    stop() {
      if (timer.users.size === 1) {
        timer.close();
        timers.delete(timer);
      }
      timer.users.delete(settings);
    },
  };
}
