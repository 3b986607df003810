import { useState, useSyncExternalStore } from 'react';
import type { TimerCore } from '../../core/kinds/timer.js';
import type { Timer, TimerStatus } from '../../core/types/timer.js';
import type { HookOptions } from '../lifecycle/span-binding.js';
import type { Reading } from '../watch/crossing.js';
import { SnapshotStore } from '../watch/snapshot-store.js';

/** What `useCountdown` and `useStopwatch` give: whole seconds, split for display, and the handle. */
export interface ClockFace {
  readonly status: TimerStatus;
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

type Shown = [status: TimerStatus, totalSeconds: number];

function faceOf(timer: Timer, [status, totalSeconds]: Shown): ClockFace {
  const part = (unit: number, limit: number): number => Math.floor(totalSeconds / unit) % limit || 0;
  const days = Math.floor(totalSeconds / 86_400);
  return { status, totalSeconds, days, hours: part(3600, 24), minutes: part(60, 60), seconds: part(1, 60), timer };
}

/** The status that a hook's timer will have once it has mounted. */
export function statusOnMount(options: HookOptions | undefined): TimerStatus {
  return options?.autoStart === false ? 'idle' : options?.paused ? 'paused' : 'running';
}

/**
 * Renders a timer once per shown second. Before it has mounted the timer knows nothing, so `predict` says what
 * the first render is to show, and no second render is needed to start it.
 */
export function useClockFace(
  timer: TimerCore,
  secondsOf: (times: Reading) => number,
  predict: (onServer: boolean) => Shown,
): ClockFace {
  const [store] = useState(() => {
    const copy = (times: Reading): ClockFace => faceOf(timer, [timer.status, secondsOf(times)]);
    return new SnapshotStore(
      timer,
      1000,
      copy,
      () => faceOf(timer, predict(false)),
      () => faceOf(timer, predict(true)),
    );
  });
  return useSyncExternalStore(store.subscribe, store.get, store.getForServer);
}
