import { useMemo, useSyncExternalStore } from 'react';
import type { Buff, Cooldown, Duration, Sequence, Timed, Timer } from '../../core/index.js';
import { checkOptions, checkTimed, DEV, readPeriod, type Span } from '../../core/inner.js';
import { readGiven } from '../lifecycle/timer-kind.js';
import { useChecked } from '../lifecycle/use-checked.js';
import type { Declared } from '../lifecycle/use-handle.js';
import { type Reading, readTimes } from '../paint/crossing.js';
import { SnapshotStore } from '../paint/snapshot-store.js';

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

/** The fields, beyond those of `Timed`, that some kind has. */
const FIELDS = ['count', 'periods', 'index', 'stacks', 'ready', 'readyIn', 'charges', 'maxCharges', 'rate'];

function copy(source: Span, times: Reading): TimerState {
  const state: TimerState & Record<string, unknown> = { status: source.status, ...times, progress: source.progress };
  for (const field of FIELDS) if (field in source) state[field] = source[field as keyof Span];
  return state;
}

/** What the server showed of a hook's handle. By the time that a `<Suspense>` below it hydrates, it may be running. */
function firstState(source: Span | undefined): TimerState | undefined {
  const binding = (source as Declared | undefined)?.declaredBy;
  const twin = binding?.kind.create(binding.scope, binding.firstSettings);
  // Any that a cooldown shares were full then.
  return twin && { ...copy(twin, readTimes(twin)), ...('ready' in twin && { ready: true, readyIn: 0 }) };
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

/** Checks a source and a resolution. Gives undefined for no source. */
export function readWatched(
  caller: string,
  source: Timed | null | undefined,
  options: ResolutionOptions | undefined,
): { source: Span; resolution: number | undefined } | undefined {
  if (DEV) checkOptions(caller, options, { resolution: 'own' });
  const resolution = readGiven(readPeriod, caller, 'resolution', options?.resolution);
  return source == null ? undefined : { source: checkTimed(caller, 'source', source), resolution };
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
  const { source: core, resolution = Infinity } =
    useChecked((check) => check(() => readWatched('useTimerState', source, options))) ?? {};
  const store = useMemo(() => storeFor(core, resolution), [core, resolution]);
  return useSyncExternalStore(store.subscribe, store.get, store.getForServer) as TimerState<Source>;
}
