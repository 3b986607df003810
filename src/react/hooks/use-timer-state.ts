import { useMemo, useSyncExternalStore } from 'react';
import type { Buff } from '../../core/kinds/buff.js';
import type { Cooldown } from '../../core/kinds/cooldown/types.js';
import { KINDS } from '../../core/timed/kind.js';
import { checkTimed, type Span } from '../../core/timed/span.js';
import type { Timed, Timer } from '../../core/types/timer.js';
import type { Sequence } from '../../core/kinds/sequence.js';
import { type Duration, readPeriod } from '../../core/values/duration.js';
import { declarationOf } from '../lifecycle/declaration.js';
import { useValid } from '../lifecycle/use-valid.js';
import { type Reading, readTimes } from '../watch/crossing.js';
import { SnapshotStore } from '../watch/snapshot-store.js';

/** A plain copy of a source's fields. Which fields, beyond those of `Timed`, depends on the source. */
export type TimerState<Source = Timed> = Pick<Timed, 'status' | 'duration' | 'elapsed' | 'remaining' | 'progress'> &
  (Source extends Cooldown
    ? Readonly<Pick<Cooldown, 'ready' | 'readyIn' | 'charges' | 'maxCharges' | 'rate'>>
    : Source extends Sequence
      ? Pick<Sequence, 'index'>
      : Source extends Timer
        ? Pick<Timer, 'count' | 'periods'>
        : Source extends Buff
          ? Pick<Buff, 'stacks'>
          : object);

/** Options of `useTimerState` and `useTimerPaint`. */
export interface ResolutionOptions {
  /** Acts when `remaining` crosses a multiple of this; for an infinite duration, when `elapsed` does. */
  resolution?: Duration;
}

const IDLE: TimerState = { status: 'idle', duration: 0, elapsed: 0, remaining: 0, progress: 0 };

function copy(source: Span, times: Reading): TimerState {
  const state: TimerState & Record<string, unknown> = { status: source.status, ...times, progress: source.progress };
  for (const field in KINDS[source.kind].fields) state[field] = source[field as keyof Span];
  return state;
}

/** What the server showed of a hook's handle. By the time that a `<Suspense>` below it hydrates, it may be running. */
function firstState(source: Span | undefined): TimerState | undefined {
  const declaration = source && declarationOf(source);
  if (!declaration) return undefined;
  const { firstDuration: duration, firstFields } = declaration;
  return { ...IDLE, duration, remaining: duration, ...KINDS[source.kind].fields, ...firstFields };
}

function storeFor(source: Span | undefined, resolution: number): SnapshotStore<TimerState> {
  const first = (): TimerState => (source ? copy(source, readTimes(source)) : IDLE);
  return new SnapshotStore(
    source,
    resolution,
    (times) => copy(source!, times),
    first,
    () => firstState(source),
  );
}

/** Checks a source and a resolution. Gives undefined for no source, and for a bad value, which it reports. */
export function useWatched(
  caller: string,
  source: Timed | null | undefined,
  options: ResolutionOptions | undefined,
): { source: Span; resolution: number | undefined } | undefined {
  return useValid(() => {
    const resolution = options?.resolution == null ? undefined : readPeriod(caller, 'resolution', options.resolution);
    return source == null ? undefined : { source: checkTimed(caller, 'source', source), resolution };
  });
}

/**
 * Renders from a timer, sequence or cooldown. The copy is renewed on each change of state and, given a
 * `resolution`, as time passes. To animate, use `useTimerPaint`: a store that changes each frame starves transitions.
 *
 * @example
 * const { status, remaining } = useTimerState(timer, { resolution: '1s' });
 */
export function useTimerState<Source extends Timed | null | undefined>(
  source: Source,
  options?: ResolutionOptions,
): TimerState<Source> {
  const { source: core, resolution = Infinity } = useWatched('useTimerState', source, options) ?? {};
  const store = useMemo(() => storeFor(core, resolution), [core, resolution]);
  return useSyncExternalStore(store.subscribe, store.get, store.getForServer) as TimerState<Source>;
}
