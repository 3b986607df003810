import type { Span, TimerCore } from '../../core/inner.js';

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
