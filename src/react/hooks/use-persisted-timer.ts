import { useMemo, useState } from 'react';
import type { IgnoredEvent, RestoreOptions, Savable, StorageLike, TriggerOptions } from '../../core/index.js';
import {
  callOut,
  checkChoice,
  checkCooldown,
  checkOptional,
  checkOptions,
  checkSavable,
  checkStorage,
  type CooldownCore,
  DEV,
  keep,
  type Keeping,
  namedReasons,
  PERSIST_CALLER,
  type PersistSettings,
  readMaxAway,
  type SavableSpan,
  type Scope,
  type StorageChoice,
  unlessEvent,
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

/** What `usePersistedTimer` gives. */
export interface PersistedHandle {
  /** Whether loading has ended, with or without a save. */
  readonly restored: boolean;
  /** For a cooldown: a `trigger()` that succeeds in one tab only, however close together they call. */
  readonly claim: (options?: TriggerOptions | IgnoredEvent) => Promise<boolean>;
}

interface PersistArgs {
  source: Savable;
  key: string | null | undefined;
  options: PersistOptions | undefined;
  /** What this render gives. */
  restored: boolean;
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

  private args: PersistArgs | undefined;
  private place: Place | undefined;
  private keeping: Keeping | undefined;
  /** The latest place that it has had, and whether its source was live when first seen. */
  private last: (Place & { beganLive: boolean }) | undefined;

  constructor(
    scope: Scope,
    private readonly showRestored: (args: PersistArgs) => void,
  ) {
    super(scope);
  }

  get leaving(): boolean {
    return this.mayBeUnmounting;
  }

  get hidden(): boolean {
    return !this.shown;
  }

  readonly startAsAtMount = (): void => startAsAtMount(this.last!.source, this.last!.beganLive);

  readonly claim = async (options?: unknown): Promise<boolean> => {
    const cooldown = checkCooldown('claim', 'source', this.args?.source) as CooldownCore;
    return cooldown.claim(unlessEvent(options));
  };

  /** It loads here, so that every effect of the commit finds the source restored. */
  protected update(args: PersistArgs): void {
    const { source, key, options } = (this.args = args);
    callOut(this.refresh);
    if (DEV) checkOptions(PERSIST_CALLER, options, { storage: 'own', maxAway: 'own', calls: 'own' });
    this.maxAway = readMaxAway(PERSIST_CALLER, options);
    this.oneTab = checkChoice(PERSIST_CALLER, 'calls', ['every-tab', 'one-tab'], options?.calls) === 'one-tab';
    const storage = checkStorage(PERSIST_CALLER, options?.storage ?? 'local');
    checkOptional(PERSIST_CALLER, 'key', 'string', key);
    const place = key == null ? undefined : { source: checkSavable(PERSIST_CALLER, 'source', source), key, storage };
    if (samePlace(place, this.place)) return;
    const last = this.last?.source === source ? this.last : undefined;
    const hadOtherKey = !!last && (last.key !== key || !this.place);
    this.leavePlace();
    if (!(this.place = place)) return;
    this.last = { ...place, beganLive: last?.beganLive ?? place.source.live };
    this.keeping = keep(place.source, [storage, place.key], this, hadOtherKey, this.showIfRestored);
  }

  protected override setShown(): void {
    this.refresh();
  }

  protected override onBadArgument(): void {
    this.leavePlace();
  }

  protected override onUnmount(): void {
    this.leavePlace();
  }

  private readonly refresh = (): void => {
    this.keeping?.refresh();
    this.showIfRestored();
  };

  private readonly showIfRestored = (): void => {
    const { args, keeping } = this;
    if (this.shown && !this.mayBeUnmounting && !args!.restored && keeping?.restored !== false) this.showRestored(args!);
  };

  private leavePlace(): void {
    this.keeping?.stop();
    this.keeping = this.place = undefined;
  }
}

/**
 * Keeps a timer, cooldown, sequence, buff or schedule across reloads, components and tabs: one key is one timer. It restores
 * on mounting, over `autoStart`, and saves each change.
 *
 * @example
 * const resend = useCooldown('30s');
 * const { restored, claim } = usePersistedTimer(resend, 'resend-code');
 */
export function usePersistedTimer(
  source: Savable,
  key: string | null | undefined,
  options?: PersistOptions,
): PersistedHandle {
  const scope = useNearestScope();
  const [loaded, setLoaded] = useState<PersistArgs>();
  const restored = loaded !== undefined && loaded.source === source && loaded.key === key;
  const { claim } = useBinding(() => new PersistBinding(scope, setLoaded), { source, key, options, restored });
  return useMemo(() => ({ restored, claim }), [restored, claim]);
}
