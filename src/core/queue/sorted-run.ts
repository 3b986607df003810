import { TOLERANCE } from '../values/rounding.js';
import type { HeapEntry } from './heap.js';

/** The most entries that are sorted at once. Above this, insertion loses to a heap. */
export const MAX_RUN = 128;

// Scratch space. Sorting plain numbers touches no entry twice, and moves no pointer.
const deadlines = /* @__PURE__ */ new Float64Array(MAX_RUN);
const orders = /* @__PURE__ */ new Float64Array(MAX_RUN);
const ranked = /* @__PURE__ */ new Uint8Array(MAX_RUN);

/** Moves up to MAX_RUN entries from `source` into the empty `run`, the first to fall due last. */
export function sortInto<Entry extends HeapEntry>(run: (Entry | undefined)[], source: Entry[]): void {
  const count = source.length;
  for (let index = 0; index < count; index++) {
    deadlines[index] = source[index]!.deadline;
    orders[index] = source[index]!.order;
  }
  for (let index = 0; index < count; index++) {
    const deadline = deadlines[index]!;
    const order = orders[index]!;
    let hole = index;
    for (; hole > 0; hole--) {
      const other = ranked[hole - 1]!;
      const lead = deadlines[other]! - deadline;
      if (lead > TOLERANCE || (lead >= -TOLERANCE && orders[other]! > order)) break;
      ranked[hole] = other;
    }
    ranked[hole] = index;
  }
  for (let index = 0; index < count; index++) {
    const entry = source[ranked[index]!]!;
    entry.position = index;
    run.push(entry);
  }
  while (source.length > 0) source.pop();
}
