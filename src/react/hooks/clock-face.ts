import { useMemo, useState, useSyncExternalStore } from 'react';
import type { TimerCore } from '../../core/kinds/timer.js';
import { atomically } from '../../core/runtime/callouts.js';
import { beginChange } from '../../core/timed/span.js';
import type { Timer, TimerStatus } from '../../core/types/timer.js';
import { type Duration, readStep } from '../../core/values/duration.js';
import { tidy } from '../../core/values/rounding.js';
import type { HookOptions } from '../lifecycle/span-binding.js';
import { useValid } from '../lifecycle/use-valid.js';
import type { Reading } from '../watch/crossing.js';
import { SnapshotStore } from '../watch/snapshot-store.js';

/** A time, split for display, and its handle. */
export interface ClockFace {
  readonly status: TimerStatus;
  /** Whole seconds. */
  readonly totalSeconds: number;
  readonly days: number;
  /** 0 to 23. */
  readonly hours: number;
  /** 0 to 59. */
  readonly minutes: number;
  /** 0 to 59. */
  readonly seconds: number;
  readonly timer: Timer;
}

/** What `useCountdown` and `useStopwatch` give. */
export interface FullClockFace extends ClockFace {
  /** 0 to 999. It is 0 unless `resolution` is finer than a second. */
  readonly milliseconds: number;
  /** Makes it idle, from any status, and lifts each `pause()`. */
  readonly reset: () => void;
}

/** Options of `useCountdown` and `useStopwatch`. */
export interface ClockFaceOptions extends HookOptions {
  /** The time is rounded to this before it is split, and renders once for each. Default: 1 s. */
  resolution?: Duration;
}

type Shown = [status: TimerStatus, time: number];

function faceOf(timer: Timer, reset: () => void, [status, exact]: Shown): FullClockFace {
  const time = tidy(exact);
  const part = (unit: number, limit: number): number => Math.floor(time / unit) % limit || 0;
  return {
    status,
    totalSeconds: Math.floor(time / 1000),
    days: Math.floor(time / 86_400_000),
    hours: part(3_600_000, 24),
    minutes: part(60_000, 60),
    seconds: part(1000, 60),
    milliseconds: part(1, 1000),
    timer,
    reset,
  };
}

function resetTimer(timer: TimerCore): void {
  beginChange(timer, 'reset');
  atomically(() => {
    timer.reset();
    // A symbol is the `paused` option's, or the inspector's.
    for (const reason of timer.reasons ?? []) if (typeof reason === 'string') timer.resume(reason);
  });
}

/** The status that a hook's timer will have once it has mounted. */
export function statusOnMount(options: HookOptions | undefined): TimerStatus {
  return options?.autoStart === false ? 'idle' : options?.paused ? 'paused' : 'running';
}

/** What sets a countdown's face apart from a stopwatch's. */
interface FaceRules {
  /** Rounds a time to whole units. */
  round(time: number, unit: number): number;
  timeOf(times: Reading): number;
  /** What the first render is to show. The timer knows nothing before it has mounted. */
  predict(onServer: boolean): Shown;
}

/** Renders a timer once for each time shown. No second render is needed to start it. */
export function useClockFace(
  caller: string,
  timer: TimerCore,
  options: ClockFaceOptions | undefined,
  { round, timeOf, predict }: FaceRules,
): FullClockFace {
  const unit = useValid(() => readStep(caller, 'resolution', options?.resolution ?? 1000)) ?? 1000;
  const [reset] = useState(() => () => resetTimer(timer));
  const store = useMemo(() => {
    const face = ([status, time]: Shown): FullClockFace => faceOf(timer, reset, [status, round(time, unit) * unit]);
    const copy = (times: Reading): FullClockFace => face([timer.status, timeOf(times)]);
    // A new resolution, unlike the first, finds the timer mounted.
    const copyFirst = (): FullClockFace => (timer.disabled ? face(predict(false)) : copy(timer));
    return new SnapshotStore(timer, unit, copy, copyFirst, () => face(predict(true)));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only a prediction differs by render, and it serves this one
  }, [timer, unit, reset]);
  return useSyncExternalStore(store.subscribe, store.get, store.getForServer);
}
