import { atomically, callOut } from '../../kernel/callouts.js';
import { whenReadable } from '../page.js';
import type { SavableSpan } from '../state.js';
import type { StorageChoice } from '../storage-slot.js';
import { claimCharge } from './claim.js';
import { PersistedTimer, type PersistSettings } from './persisted-timer.js';
import { recordOf } from './records.js';
import { Tap } from './tap.js';

export interface Keeping {
  /** Whether loading has ended, with or without a save. */
  readonly restored: boolean;
  /** Call it when the hook's settings may have changed, or its component is shown or hidden. */
  refresh(): void;
  stop(): void;
}

/** Hears each `sync` that the source accepts, which no change event tells from other adjustments. With no listener, stops. */
function onSync(source: SavableSpan, listener: (() => void) | undefined): void {
  Reflect.deleteProperty(source, 'sync');
  if (!listener || !('sync' in source)) return;
  const { sync } = source;
  source.sync = (...given: unknown[]): void => {
    Reflect.apply(sync, source, given);
    listener();
  };
}

/**
 * Keeps a source under a key, for one hook. Until its save may be read, the source is paused, and a cooldown not ready.
 *
 * @param onChange Called when `restored` may have changed.
 */
export function keep(
  source: SavableSpan,
  [storage, key]: [StorageChoice, string],
  settings: PersistSettings,
  hadOtherKey: boolean,
  onChange: () => void,
): Keeping {
  const { keepers } = Tap.of(source);
  let timer: PersistedTimer | undefined;
  let isWaiting = false;
  let isSynced = false;
  const noteSync = (): void => {
    isSynced = source.canStart;
    // With a server's word it has no more need to stand still.
    source.setReason(settings, !isSynced);
  };
  const setWaiting = (waiting: boolean): void => {
    isWaiting = waiting;
    onSync(source, waiting ? noteSync : undefined);
    if (source.kind === 'cooldown') source.readiness.setBlocked(waiting);
    source.setReason(settings, waiting);
  };
  const stopWaiting = whenReadable(source.scope, () =>
    atomically(() => {
      const record = recordOf(storage, key);
      const known = [...keepers].find((each): each is PersistedTimer => (each as PersistedTimer).record === record);
      if (isWaiting) setWaiting(false);
      timer = known ?? new PersistedTimer(source, record);
      timer.users.add(settings);
      if (!known) timer.open(hadOtherKey, isSynced);
      callOut(onChange);
    }),
  );
  if (!timer) setWaiting(true);
  if (source.kind === 'cooldown') source.claim = (options) => claimCharge(source, options);
  const unsubscribe = source.subscribe(onChange);
  return {
    get restored() {
      return !!timer && !timer.isWaiting;
    },
    refresh: () => timer?.refresh(),
    stop() {
      stopWaiting();
      unsubscribe();
      if (!timer) setWaiting(false);
      else if (timer.users.size === 1) timer.close();
      timer?.users.delete(settings);
    },
  };
}
