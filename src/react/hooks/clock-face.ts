import { useMemo, useState, useSyncExternalStore } from 'react';
import type { Duration, Timer, TimerStatus } from '../../core/index.js';
import { atomically, beginChange, readFinitePeriod, tidy, type TimerCore } from '../../core/inner.js';
import { useChecked } from '../lifecycle/use-checked.js';
import type { HookOptions } from '../lifecycle/use-handle.js';
import type { Reading } from '../paint/crossing.js';
import { SnapshotStore } from '../paint/snapshot-store.js';

/** What `useCountdown` and `useStopwatch` give: a time, split for display, and its handle. */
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
  /** 0 to 999. It is 0 unless `resolution` is finer than a second. */
  readonly milliseconds: number;
  readonly timer: Timer;
  /** Makes it idle, from any status, and lifts each `pause()`. */
  readonly reset: () => void;
}

/** Options of `useCountdown` and `useStopwatch`. */
export interface ClockFaceOptions extends HookOptions {
  /** The time is rounded to this before it is split, and renders once for each. Default: 1 s. */
  resolution?: Duration;
}

type Shown = [status: TimerStatus, time: number];

function faceOf(timer: Timer, reset: () => void, [status, exact]: Shown): ClockFace {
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
    timer.makeIdle();
    // Any other reason is the `paused` option's, or the inspector's.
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
): ClockFace {
  const unit =
    useChecked((check) => check(() => readFinitePeriod(caller, 'resolution', options?.resolution ?? 1000))) ?? 1000;
  const [reset] = useState(() => () => resetTimer(timer));
  const store = useMemo(() => {
    const face = ([status, time]: Shown): ClockFace => faceOf(timer, reset, [status, round(time, unit) * unit]);
    const copy = (times: Reading): ClockFace => face([timer.status, timeOf(times)]);
    // A new resolution, unlike the first, finds the timer mounted.
    const copyFirst = (): ClockFace => (timer.disabled ? face(predict(false)) : copy(timer));
    return new SnapshotStore(timer, unit, copy, copyFirst, () => face(predict(true)));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- only a prediction differs by render, and it serves this one
  }, [timer, unit, reset]);
  return useSyncExternalStore(store.subscribe, store.get, store.getForServer);
}
