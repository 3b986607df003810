import { dateOf, type Saved } from '../state.js';
import type { Entry } from './entry.js';

/** Two tabs' writes that are this close may have crossed, with neither having seen the other. */
const CROSSING_MS = 1000;

/**
 * Of a tab's own entry and one that it finds stored, gives the one that stands. That is the stored one, unless its tab
 * wrote it just before an edit of ours had reached it.
 */
export function merge(ours: Entry | undefined, stored: Entry): Entry {
  const missedAnEdit = stored.sharing.origin === ours?.sharing.origin && stored.sharing.edits < ours.sharing.edits;
  return missedAnEdit && stored.savedAt > ours.savedAt - CROSSING_MS ? ours : stored;
}

/** How far a save has got, in whole periods, steps or charges: numbers to compare one after another. */
function milestones(saved: Saved): number[] {
  const done = Number(saved.status === 'done');
  if (saved.kind === 'buff') return [done, saved.ticks];
  if (saved.kind === 'sequence') return [done, saved.loops, saved.passed];
  if (saved.kind === 'schedule') return [saved.calls];
  // An `everyFrame` timer's count is of its own tab's frames.
  return [done, saved.kind === 'time' && saved.duration === 'Infinity' ? 0 : saved.count];
}

/**
 * Within one edit: how far `theirs`, moved on by `away`, is ahead of `ours`, in our time. It is infinite, either way, if
 * one of them has passed a period, step or charge that the other has not.
 */
export function leadOf(theirs: Saved, away: number, ours: Saved): number {
  const own = milestones(ours);
  const difference = milestones(theirs).reduce((first, each, index) => first || each - own[index]!, 0);
  if (difference !== 0) return difference * Infinity;
  if (
    theirs.status === 'idle' ||
    theirs.status === 'done' ||
    [theirs, ours].every((each) => dateOf(each) !== undefined)
  )
    return 0;
  const stretch = theirs.kind === 'cooldown' && ours.kind === 'cooldown' ? theirs.rate! / ours.rate! : 1;
  return theirs.elapsed * stretch + away - ours.elapsed;
}
