import type { HeapEntry } from './heap.js';

/** An entry is in one place at most: a bucket, or else a heap. `position` is its index there. */
export interface QueueEntry extends HeapEntry {
  bucket: Bucket<QueueEntry> | undefined;
}

/** An unsorted set of entries, with constant-time adding and removing. */
export class Bucket<Entry extends QueueEntry> {
  readonly entries: Entry[] = [];
  /** Kept by the queue for the buckets on its ring: no entry's deadline is earlier. */
  earliest = Infinity;

  /** @param slot Its place on the queue's ring, or -1 for a bucket that is not on it. */
  constructor(readonly slot = -1) {}

  add(entry: Entry): void {
    entry.bucket = this;
    entry.position = this.entries.push(entry) - 1;
  }

  remove(entry: Entry): void {
    const last = this.entries.pop()!;
    if (last !== entry) {
      this.entries[entry.position] = last;
      last.position = entry.position;
    }
    entry.bucket = undefined;
    entry.position = -1;
  }
}
