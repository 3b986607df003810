import type { SavableSpan } from '../save/state.js';
import type { Keeper } from '../timed/span.js';
import { PersistedTimer, type PersistSettings } from './persisted-timer.js';
import { recordOf } from './records.js';
import type { StorageChoice } from './storage-slot.js';

/** All that keeps one handle. There may be several keys, and for each several hooks, such as two children of its owner. */
class SourceKeeper implements Keeper {
  readonly timers = new Set<PersistedTimer>();

  get makesCalls(): boolean {
    return [...this.timers].every(({ makesCalls }) => makesCalls);
  }

  beforeChange(): void {
    for (const timer of this.timers) timer.beforeChange();
  }

  beforeFire(): boolean {
    return [...this.timers].every((timer) => timer.beforeFire());
  }

  afterFire(): boolean {
    return ![...this.timers].map((timer) => timer.afterFire()).includes(false);
  }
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
  const keeper = (source.keeper as SourceKeeper | undefined) ?? new SourceKeeper();
  source.setKeeper(keeper);
  const { timers } = keeper;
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
      if (timers.size === 0) source.setKeeper(undefined);
    },
  };
}
