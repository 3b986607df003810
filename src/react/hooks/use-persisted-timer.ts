import { useEffect, useMemo, useState } from 'react';
import type { Cooldown } from '../../core/kinds/cooldown/types.js';
import { checkSavable, type RestoreOptions, type Savable } from '../../core/save/save.js';
import { checkStorage, type StorageChoice, type StorageLike, TimerStorage } from '../../core/save/timer-storage.js';
import type { Timer } from '../../core/types/timer.js';
import { checkOptional } from '../../core/values/checks.js';
import { readLimit } from '../../core/values/duration.js';
import { Binding, useBinding } from '../lifecycle/binding.js';
import { useNearestScope } from '../context.js';
import { onPageEvent } from '../page-events.js';

/** Options of `usePersistedTimer`. */
export interface PersistOptions extends RestoreOptions {
  /** Default: `'local'`. An object is read when the source or key changes, so it may be written inline. */
  storage?: 'local' | 'session' | StorageLike;
}

interface PersistArgs {
  source: Timer | Cooldown;
  key: string | null | undefined;
  options: PersistOptions | undefined;
}

interface Place {
  source: Savable;
  key: string;
  storage: StorageChoice;
}

const CALLER = 'usePersistedTimer';

function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  const kindOf = (place: Place | undefined): unknown =>
    typeof place?.storage === 'string' ? place.storage : undefined;
  return a?.source === b?.source && a?.key === b?.key && kindOf(a) === kindOf(b);
}

class PersistBinding extends Binding<PersistArgs> {
  private place: Place | undefined;
  private maxAway = Infinity;
  private stop: (() => void) | undefined;

  /** Loads the save, and from then on keeps it up to date. It does so once for each place. */
  load(): void {
    if (!this.place || this.stop) return;
    const { source, key, storage } = this.place;
    const store = new TimerStorage(CALLER, source, key, storage);
    const save = (): void => {
      // An unmount cancels the timer, and that is not the state to come back to.
      const unmounting = this.mayBeUnmounting || source.retired || source.scope.disposed;
      if (!unmounting) store.save();
    };
    const follow = (event: Partial<StorageEvent>): void => {
      if ((event.key ?? key) === key) store.follow(this.maxAway);
    };
    const stops = [
      source.subscribe(save),
      source.scope.subscribe(save),
      onPageEvent('storage', follow),
      // Not every browser keeps storage events for a page in its back/forward cache.
      onPageEvent('pageshow', follow),
      // Time away is unscaled, so under a scale the save must say how far the timer got before the page went.
      onPageEvent('visibilitychange', () => document.hidden && save()),
      onPageEvent('pagehide', save),
    ];
    this.stop = () => stops.forEach((stop) => stop());
    store.load(this.maxAway);
  }

  protected update({ source, key, options }: PersistArgs): void {
    const { storage = 'local', maxAway = Infinity } = checkOptional(CALLER, 'options', 'object', options) ?? {};
    const place =
      checkOptional(CALLER, 'key', 'string', key) === undefined
        ? undefined
        : { source: checkSavable(CALLER, 'source', source), key: key!, storage: checkStorage(CALLER, storage) };
    this.maxAway = readLimit(CALLER, 'maxAway', maxAway);
    if (samePlace(place, this.place)) return;
    this.leavePlace();
    this.place = place;
  }

  protected override onBadArgument(): void {
    this.leavePlace();
  }

  protected override onUnmount(): void {
    this.leavePlace();
  }

  private leavePlace(): void {
    this.stop?.();
    this.stop = this.place = undefined;
  }
}

/**
 * Keeps a timer or cooldown across reloads and tabs. It restores after mounting, over `autoStart`, and saves on
 * each change of state. `restored` turns true when loading has ended, with or without a save.
 *
 * @example
 * const resend = useCooldown('30s');
 * const { restored } = usePersistedTimer(resend, 'resend-code');
 */
export function usePersistedTimer(
  source: Timer | Cooldown,
  key: string | null | undefined,
  options?: PersistOptions,
): { restored: boolean } {
  const scope = useNearestScope();
  const binding = useBinding(() => new PersistBinding(scope), { source, key, options });
  const [loaded, setLoaded] = useState<{ source: unknown; key: unknown }>();
  const restored = loaded !== undefined && loaded.source === source && loaded.key === key;
  useEffect(() => binding.load());
  // eslint-disable-next-line react-hooks/set-state-in-effect -- loading ends in the effect above
  useEffect(() => setLoaded({ source, key }), [source, key]);
  return useMemo(() => ({ restored }), [restored]);
}
