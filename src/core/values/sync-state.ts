import { type Duration, readDuration, readLimit } from './duration.js';
import type { OptionTypes } from './options.js';

/** What a server or a store says of something that is going on. A negative `remaining` is overdue time. */
export interface SyncState {
  remaining: Duration;
  /** Default: the length that is being drawn, or `remaining` if that is longer. */
  duration?: Duration;
}

/** Gives the span that it stands for, in place of one that is `drawn` long. */
export function readSyncState(state: SyncState, drawn: number): [length: number, served: number] {
  const given = readDuration('sync', 'remaining', state?.remaining);
  const remaining = given === -Infinity ? 0 : given;
  const length = Math.max(remaining, readLimit('sync', 'duration', state.duration ?? drawn));
  // Nothing endless has a time left.
  if (length === Infinity && remaining < Infinity) return [Math.max(0, remaining), Math.max(0, -remaining)];
  return [length, length < Infinity ? length - remaining : 0];
}

export const SYNC_OPTIONS: OptionTypes = { remaining: 'own', duration: 'own' };
