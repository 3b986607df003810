import { Alarm, type Span, TOLERANCE } from '../../core/inner.js';

/** A source's times, read once. On a real clock a second reading differs, and could be past a crossing. */
export interface Reading {
  readonly duration: number;
  readonly elapsed: number;
  readonly remaining: number;
}

export function readTimes({ duration, elapsed, remaining }: Reading): Reading {
  return { duration, elapsed, remaining };
}

export function unitsUp(time: number, unit: number): number {
  return Math.max(0, Math.ceil((time - TOLERANCE) / unit));
}

export function unitsDown(time: number, unit: number): number {
  return Math.floor((time + TOLERANCE) / unit);
}

/** The time until `remaining` crosses a multiple of `unit`; for an infinite duration, until `elapsed` does. */
export function untilCrossing({ duration, elapsed, remaining }: Reading, unit: number): number {
  if (unit === Infinity) return Infinity;
  if (duration === Infinity) return (unitsDown(elapsed, unit) + 1) * unit - elapsed;
  return remaining > 0 ? remaining - (unitsUp(remaining, unit) - 1) * unit : Infinity;
}

/**
 * Calls `check` now, on each change of state, and when the time that it last asked for has passed on the source's
 * own line, so that pause and scale need no further thought. Gives a function that stops it.
 */
export function watch(source: Span, check: () => number): () => void {
  let stopped = false;
  const alarm = new Alarm(checkAgain);
  function checkAgain(): void {
    const delay = check();
    if (!stopped) alarm.set(source.line, source.flowing ? delay : Infinity);
  }
  const unsubscribe = source.subscribe(checkAgain);
  checkAgain();
  return () => {
    stopped = true;
    unsubscribe();
    alarm.clear();
  };
}
