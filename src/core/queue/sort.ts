import { TOLERANCE } from '../values/rounding.js';
import { type HeapEntry, precedes } from './heap.js';

/** This few are sorted sooner than bins are set up. */
const FEW = 8;
const MAX_ENTRIES = 8192;
/** Insertion may move each entry this far on average. Past that, the keys are too clumped for it. */
const MAX_MOVES = 64;

// Scratch space. Sorting plain numbers touches each entry once, and moves no pointer.
let keys: Float64Array | undefined;
let indexes: Uint16Array | undefined;

function sortFew<Entry extends HeapEntry>(entries: Entry[]): Entry[] {
  for (let index = 1; index < entries.length; index++) {
    const entry = entries[index]!;
    let hole = index;
    for (; hole > 0 && precedes(entry, entries[hole - 1]!); hole--) entries[hole] = entries[hole - 1]!;
    entries[hole] = entry;
  }
  return entries;
}

/**
 * Gives the entries in order, in about linear time: it deals them into as many bins by deadline, then mends what is
 * left by insertion. Gives undefined for entries that it cannot sort so cheaply.
 */
export function sortEntries<Entry extends HeapEntry>(
  entries: Entry[],
  from: number,
  width: number,
): Entry[] | undefined {
  const count = entries.length;
  if (count <= FEW) return sortFew(entries);
  if (count > MAX_ENTRIES) return undefined;
  const deadlineAndOrder = (keys ??= new Float64Array(2 * MAX_ENTRIES));
  // The sorted indexes first, then where each bin starts.
  const ranks = (indexes ??= new Uint16Array(2 * MAX_ENTRIES + 2));
  const binsPerUnit = count / width;

  for (let index = 0; index < count; index++) {
    deadlineAndOrder[2 * index] = entries[index]!.deadline;
    deadlineAndOrder[2 * index + 1] = entries[index]!.order;
  }
  const binOf = (index: number): number =>
    count + Math.min(count, ((deadlineAndOrder[2 * index]! - from) * binsPerUnit) | 0);
  for (let bin = count; bin <= 2 * count + 1; bin++) ranks[bin] = 0;
  for (let index = 0; index < count; index++) ranks[binOf(index) + 1]!++;
  for (let bin = count; bin < 2 * count; bin++) ranks[bin + 1]! += ranks[bin]!;
  for (let index = 0; index < count; index++) ranks[ranks[binOf(index)]!++] = index;

  let movesLeft = MAX_MOVES * count;
  for (let rank = 1; rank < count; rank++) {
    const index = ranks[rank]!;
    const deadline = deadlineAndOrder[2 * index]!;
    const order = deadlineAndOrder[2 * index + 1]!;
    let hole = rank;
    for (; hole > 0; hole--) {
      const other = ranks[hole - 1]!;
      const lead = deadline - deadlineAndOrder[2 * other]!;
      if (lead > TOLERANCE || (lead >= -TOLERANCE && deadlineAndOrder[2 * other + 1]! < order)) break;
      ranks[hole] = other;
    }
    ranks[hole] = index;
    if ((movesLeft -= rank - hole) < 0) return undefined;
  }

  const sorted = entries.slice();
  for (let rank = 0; rank < count; rank++) sorted[rank] = entries[ranks[rank]!]!;
  return sorted;
}
