import type { HeapEntry } from './heap.js';

/** What a queue holds. Its owner sets `deadline` and `order`, and only the queue touches the other two fields. */
export class QueueEntry implements HeapEntry {
  deadline = 0;
  order = 0;
  /** Its index in its bucket, or else in the heap, or -1 when it is in no queue. */
  storedAt = -1;
  bucket: Bucket<QueueEntry> | undefined = undefined;
}

/** An unsorted set of entries, with constant-time adding and removing. */
export class Bucket<Entry extends QueueEntry> {
  readonly entries: Entry[] = [];
  /** For a bucket on the queue's ring: no entry's deadline is earlier. */
  earliest = Infinity;

  /** @param slot Its place on the queue's ring, or -1 for a bucket that is not on it. */
  constructor(readonly slot = -1) {}

  add(entry: Entry): void {
    entry.bucket = this;
    entry.storedAt = this.entries.push(entry) - 1;
  }

  remove(entry: Entry): void {
    const last = this.entries.pop()!;
    if (last !== entry) {
      this.entries[entry.storedAt] = last;
      last.storedAt = entry.storedAt;
    }
    unlink(entry);
  }
}

export function unlink(entry: QueueEntry): void {
  entry.bucket = undefined;
  entry.storedAt = -1;
}
