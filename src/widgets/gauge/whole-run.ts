import { checkChoice, type Span, type TimerCore } from '../../core/inner.js';
import type { Reading } from '../../react/paint/crossing.js';

/** What a shape is drawn from. */
export interface Drawn {
  readonly live: boolean;
  readonly duration: number;
  readonly elapsed: number;
  readonly progress: number;
}

/**
 * All the periods of a counted repeat as one, each an equal part, in the time of the present period. Undefined for any
 * other source.
 */
export function wholeRun(source: Span | undefined): (Drawn & { periods: number }) | undefined {
  if (source?.kind !== 'repeat' && source?.kind !== 'frames') return undefined;
  const { live, duration, progress, count, status, awaitsCall, repetition } = source as TimerCore;
  // An immediate first call takes no time.
  const instant = Number(status === 'idle' ? !!repetition.options?.immediate : repetition.beganAtOnce);
  const periods = repetition.times - instant;
  if (periods === Infinity || periods < 1) return undefined;
  const passed = count < instant ? 0 : Math.min(periods, count - instant + (awaitsCall ? 0 : progress));
  const share = live ? passed / periods : progress;
  return { live, duration: duration * periods, elapsed: duration * periods * share, progress: share, periods };
}

/** The times of all the periods of a counted repeat, the present one as it is. Undefined for any other source. */
export function timesOfRun(source: Span | undefined): Reading | undefined {
  const run = wholeRun(source);
  if (!run) return undefined;
  const { delay, count, live, done, remaining: left, repetition } = source as TimerCore;
  const duration = run.periods * (delay as number);
  const remaining = live ? Math.max(0, left + (repetition.times - count - 1) * (delay as number)) : done ? 0 : duration;
  return duration < Infinity ? { duration, elapsed: duration - remaining, remaining } : undefined;
}

/** Reads a widget's `span`. */
export function isRunSpan(caller: string, span: 'period' | 'run' | undefined): boolean {
  return checkChoice(caller, 'span', ['period', 'run'], span) === 'run';
}
