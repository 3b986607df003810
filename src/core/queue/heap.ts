import { TOLERANCE } from '../values/rounding.js';

/** What a heap sorts: by `deadline`, and ties by `order`. `storedAt` is its index, or -1 when it is in none. */
export interface HeapEntry {
  deadline: number;
  order: number;
  storedAt: number;
}

export function precedes(a: HeapEntry, b: HeapEntry): boolean {
  const lead = b.deadline - a.deadline;
  return lead > TOLERANCE || (lead >= -TOLERANCE && a.order < b.order);
}

/** Fills the hole at `index` with `entry`, moving it up or down to where it belongs. */
function settle<Entry extends HeapEntry>(heap: Entry[], entry: Entry, index: number): void {
  const start = index;
  while (index > 0) {
    const parentIndex = (index - 1) >> 1;
    const parent = heap[parentIndex]!;
    if (!precedes(entry, parent)) break;
    heap[index] = parent;
    parent.storedAt = index;
    index = parentIndex;
  }
  if (index === start) {
    for (let childIndex; (childIndex = 2 * index + 1) < heap.length; index = childIndex) {
      let child = heap[childIndex]!;
      if (childIndex + 1 < heap.length && precedes(heap[childIndex + 1]!, child)) child = heap[++childIndex]!;
      if (!precedes(child, entry)) break;
      heap[index] = child;
      child.storedAt = index;
    }
  }
  heap[index] = entry;
  entry.storedAt = index;
}

/** Adds an entry, or moves one whose key has changed. */
export function heapSet<Entry extends HeapEntry>(heap: Entry[], entry: Entry): void {
  settle(heap, entry, entry.storedAt < 0 ? heap.push(entry) - 1 : entry.storedAt);
}

export function heapRemove<Entry extends HeapEntry>(heap: Entry[], entry: Entry): void {
  if (entry.storedAt < 0) return;
  const last = heap.pop()!;
  if (last !== entry) settle(heap, last, entry.storedAt);
  entry.storedAt = -1;
}
