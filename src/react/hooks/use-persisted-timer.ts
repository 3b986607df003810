import { useEffect, useMemo, useState } from 'react';
import type { RestoreOptions, Savable } from '../../core/index.js';
import {
  checkChoice,
  checkOptional,
  checkOptions,
  checkSavable,
  checkStorage,
  DEV,
  namedReasons,
  persist,
  PERSIST_CALLER,
  type Persistence,
  type PersistSettings,
  readMaxAway,
  type SavableSpan,
  type StorageChoice,
  type StorageLike,
} from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';
import type { Declared } from '../lifecycle/use-handle.js';

/** Options of `usePersistedTimer`. */
export interface PersistOptions extends RestoreOptions {
  /** Default: `'local'`. An object is read when the source or key changes, so it may be written inline. */
  storage?: 'local' | 'session' | StorageLike;
  /** Which open tabs get the callbacks: each of them (the default), or exactly one. */
  calls?: 'every-tab' | 'one-tab';
}

interface PersistArgs {
  source: Savable;
  key: string | null | undefined;
  options: PersistOptions | undefined;
}

interface Place {
  source: SavableSpan;
  key: string;
  storage: StorageChoice;
}

function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  const kindOf = (place: Place | undefined): unknown =>
    typeof place?.storage === 'string' ? place.storage : undefined;
  return a?.source === b?.source && a?.key === b?.key && kindOf(a) === kindOf(b);
}

/** Drops all that a source has from another key. `beganLive` stands in for the arguments of one that no hook made. */
function startAsAtMount(source: SavableSpan, beganLive: boolean): void {
  for (const reason of namedReasons(source)) source.setReason(reason, false);
  const binding = (source as Declared).declaredBy;
  if (binding) {
    const { settings, options } = binding;
    binding.disable();
    binding.update({ settings, options });
  } else if (beganLive && source.kind !== 'cooldown' && source.kind !== 'buff') source.startRun();
  else source.makeIdle();
}

class PersistBinding extends Binding<PersistArgs> implements PersistSettings {
  maxAway = Infinity;
  oneTab = false;

  private place: Place | undefined;
  private persisted: Persistence | undefined;
  /** The place whose state its source holds, and whether that source was live when first seen. */
  private loaded: (Place & { beganLive: boolean }) | undefined;

  get leaving(): boolean {
    return this.mayBeUnmounting;
  }

  get hidden(): boolean {
    return !this.shown;
  }

  /** Loads the save, and from then on keeps it up to date. It does so once for each place. */
  load(): void {
    const { place, loaded } = this;
    if (!place || this.persisted) return this.persisted?.refresh();
    const { source, key, storage } = place;
    const last = loaded?.source === source ? loaded : undefined;
    this.loaded = { ...place, beganLive: last?.beganLive ?? source.live };
    const onNoSave = (): unknown => last && last.key !== key && startAsAtMount(source, last.beganLive);
    this.persisted = persist(source, storage, key, this, onNoSave);
  }

  protected update({ source, key, options }: PersistArgs): void {
    if (DEV) checkOptions(PERSIST_CALLER, options, { storage: 'own', maxAway: 'own', calls: 'own' });
    this.maxAway = readMaxAway(PERSIST_CALLER, options);
    this.oneTab = checkChoice(PERSIST_CALLER, 'calls', ['every-tab', 'one-tab'], options?.calls) === 'one-tab';
    const storage = checkStorage(options?.storage ?? 'local');
    const place =
      checkOptional(PERSIST_CALLER, 'key', 'string', key) === undefined
        ? undefined
        : { source: checkSavable(PERSIST_CALLER, 'source', source), key: key!, storage };
    if (samePlace(place, this.place)) return;
    this.leavePlace();
    this.place = place;
    if (!place) this.loaded = undefined;
  }

  protected override setShown(): void {
    this.persisted?.refresh();
  }

  protected override onBadArgument(): void {
    this.leavePlace();
  }

  protected override onUnmount(): void {
    this.leavePlace();
  }

  private leavePlace(): void {
    this.persisted?.stop();
    this.persisted = this.place = undefined;
  }
}

/**
 * Keeps a timer, cooldown, sequence or buff across reloads, components and tabs: one key is one timer. It restores after
 * mounting, over `autoStart`, and saves each change. `restored` turns true when loading has ended, with or without a save.
 *
 * @example
 * const resend = useCooldown('30s');
 * const { restored } = usePersistedTimer(resend, 'resend-code');
 */
export function usePersistedTimer(
  source: Savable,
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
