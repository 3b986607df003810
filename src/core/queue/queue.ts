import { TOLERANCE } from '../values/rounding.js';
import { Bucket, type QueueEntry } from './bucket.js';
import { heapRemove, heapSet } from './heap.js';

const BITS = 5;
const SLOTS = 1 << BITS;
/** Six wheels reach this many ticks past their origin: about 12 days of milliseconds. */
const REACH = 1 << 30;
/** A heap this small beats the wheels, and spares a quiet queue their memory. */
const FEW = 8;

/**
 * A priority queue for deadlines: nested wheels of buckets, in front of a heap that does the fine sorting.
 *
 * A tick is one unit of deadline past `origin`. An entry waits, unsorted, on the wheel of the highest base-32
 * digit in which its tick differs from `cursor`. So lower wheels, then lower slots, hold earlier entries. When
 * a bucket comes first it is opened: its entries drop to finer wheels, and from the finest into the heap. The
 * heap also takes whatever the wheels do not reach.
 */
export class Queue<Entry extends QueueEntry> {
  private readonly heap: Entry[] = [];
  private readonly buckets: (Bucket<Entry> | undefined)[] = [];
  /** For each wheel, one bit for each slot in use. */
  private readonly inUse = [0, 0, 0, 0, 0, 0];
  private firstBucket: Bucket<Entry> | undefined = undefined;
  private origin = 0;
  private cursor = 0;

  /** The first entry. Undefined when there is none, or when a bucket must be opened to tell. */
  get head(): Entry | undefined {
    if (this.heap.length === 0) return undefined;
    const head = this.heap[0]!;
    return this.firstBucket && this.firstBucket.earliest <= head.deadline + TOLERANCE ? undefined : head;
  }

  /** No deadline is earlier than this. It is exact when there is a `head`. */
  get earliest(): number {
    return this.head?.deadline ?? this.firstBucket?.earliest ?? Infinity;
  }

  /** Adds an entry, or moves one whose key has changed. `present` tells empty wheels where to start. */
  set(entry: Entry, present: number): void {
    // An entry that moves later stays put. It is looked at again when its bucket is opened.
    if (entry.bucket && entry.deadline >= entry.bucket.earliest) return;
    this.remove(entry);
    if (!this.firstBucket) {
      if (this.heap.length < FEW) return heapSet(this.heap, entry);
      this.origin = Math.floor(present);
      this.cursor = 0;
    }
    this.place(entry);
  }

  /** Takes an entry out of the queue, or out of any other bucket that holds it. */
  remove(entry: Entry): void {
    const bucket = entry.bucket;
    if (!bucket) return heapRemove(this.heap, entry);
    bucket.remove(entry);
    if (bucket.slot >= 0 && bucket.entries.length === 0) this.vacate(bucket);
  }

  /** Removes and gives the `head`. If that is not known yet, opens a bucket instead: ask again. */
  take(): Entry | undefined {
    const head = this.head;
    if (head) heapRemove(this.heap, head);
    else if (this.firstBucket) this.open(this.firstBucket);
    return head;
  }

  /** All entries, in no order. */
  list(): Entry[] {
    return this.heap.concat(...this.buckets.map((bucket) => bucket?.entries ?? []).filter(Boolean));
  }

  private place(entry: Entry): void {
    const offset = entry.deadline - this.origin;
    if (offset < this.cursor + 1 || offset >= REACH) return heapSet(this.heap, entry);
    const tick = offset | 0;
    const wheel = ((31 - Math.clz32(tick ^ this.cursor)) / BITS) | 0;
    const digit = (tick >> (wheel * BITS)) & (SLOTS - 1);
    const slot = wheel * SLOTS + digit;
    const bucket = (this.buckets[slot] ??= new Bucket(slot));
    bucket.add(entry);
    if (entry.deadline < bucket.earliest) bucket.earliest = entry.deadline;
    this.inUse[wheel]! |= 1 << digit;
    if (!this.firstBucket || slot < this.firstBucket.slot) this.firstBucket = bucket;
  }

  private open(bucket: Bucket<Entry>): void {
    // The cursor moves into this bucket's range, so no entry can land in the same bucket again.
    this.cursor = (bucket.earliest - this.origin) | 0;
    this.vacate(bucket);
    const { entries } = bucket;
    while (entries.length > 0) {
      const entry = entries.pop()!;
      entry.bucket = undefined;
      entry.position = -1;
      this.place(entry);
    }
  }

  private vacate(bucket: Bucket<QueueEntry>): void {
    bucket.earliest = Infinity;
    this.inUse[bucket.slot >> BITS]! &= ~(1 << (bucket.slot & (SLOTS - 1)));
    this.firstBucket = undefined;
    for (let wheel = 0; wheel < this.inUse.length; wheel++) {
      const slots = this.inUse[wheel]!;
      if (slots !== 0) {
        this.firstBucket = this.buckets[wheel * SLOTS + 31 - Math.clz32(slots & -slots)];
        return;
      }
    }
  }
}
