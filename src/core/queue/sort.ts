import { type HeapEntry, precedes } from './heap.js';

/** This few are sorted sooner than bins are set up. */
const FEW = 8;
const MAX_ENTRIES = 8192;
/** Insertion may move each entry this far on average. Past that, the keys are too clumped for it. */
const MAX_MOVES = 64;

/** Scratch space: where each bin starts, and then each entry's bin. */
let scratch: Uint16Array | undefined;

/** A stable counting sort, into as many bins as there are entries. Keys run from `least` to `least + width`. */
function deal<Entry extends HeapEntry>(entries: Entry[], byOrder: boolean, least: number, width: number): Entry[] {
  const count = entries.length;
  const bins = (scratch ??= new Uint16Array(2 * MAX_ENTRIES + 2)).fill(0, 0, count + 2);
  const binsPerUnit = count / width;
  const dealt = entries.slice();
  for (let index = 0; index < count; index++) {
    const entry = entries[index]!;
    const bin = Math.min(count, (((byOrder ? entry.order : entry.deadline) - least) * binsPerUnit) | 0);
    bins[count + 2 + index] = bin;
    bins[bin + 1]!++;
  }
  for (let bin = 0; bin < count; bin++) bins[bin + 1]! += bins[bin]!;
  for (let index = 0; index < count; index++) dealt[bins[bins[count + 2 + index]!]!++] = entries[index]!;
  return dealt;
}

/**
 * Gives entries whose deadlines run from `from` to `from + width` in order, in about linear time: it deals them into
 * bins by order and then by deadline, and mends what is left by insertion. Gives undefined if that is not cheap.
 */
export function sortEntries<Entry extends HeapEntry>(
  entries: Entry[],
  from: number,
  width: number,
): Entry[] | undefined {
  const count = entries.length;
  if (count > MAX_ENTRIES) return undefined;
  if (count > FEW) {
    let least = Infinity;
    let most = 0;
    let inOrder = true;
    for (const { order } of entries) {
      if (order < least) least = order;
      if (order > most) most = order;
      else inOrder = false;
    }
    entries = deal(inOrder ? entries : deal(entries, true, least, most - least), false, from, width);
  }

  let movesLeft = MAX_MOVES * count;
  for (let index = 1; index < count; index++) {
    const entry = entries[index]!;
    let hole = index;
    for (; hole > 0 && precedes(entry, entries[hole - 1]!); hole--) entries[hole] = entries[hole - 1]!;
    if (hole === index) continue;
    entries[hole] = entry;
    if ((movesLeft -= index - hole) < 0) return undefined;
  }
  return entries;
}
