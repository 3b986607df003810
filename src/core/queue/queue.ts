import { Bucket, type QueueEntry } from './bucket.js';
import { heapRemove, heapSet, precedes } from './heap.js';
import { MAX_RUN, sortInto } from './sorted-run.js';

const BITS = 5;
const SLOTS = 1 << BITS;
/** Six wheels reach this many ticks past their origin: about 12 days of milliseconds. */
const REACH = 1 << 30;
/** A heap this small beats the wheels, and spares a quiet queue their memory. */
const FEW = 8;
/** Ticks begin a little before whole numbers, so that rounding dust never parts two deadlines that tie. */
const TICK_LEAD = 0.001;

/**
 * A priority queue for deadlines: nested wheels of unsorted buckets, each sorted only when it comes first.
 *
 * A tick is one unit of deadline past `origin`. An entry waits on the wheel of the highest base-32 digit in which
 * its tick differs from `cursor`. So lower wheels, then lower slots, hold earlier entries. When a bucket comes
 * first it is opened: its entries drop to finer wheels or, once they are few and near, are sorted into the run.
 * A heap takes whatever fits nowhere else.
 */
export class Queue<Entry extends QueueEntry> {
  private readonly heap: Entry[] = [];
  /** Sorted, the first entry last. A removed entry leaves a hole. Its ticks are the cursor's or earlier. */
  private readonly run: (Entry | undefined)[] = [];
  private readonly buckets: Bucket<Entry>[] = [];
  /** For each wheel, one bit for each slot in use. */
  private readonly inUse = [0, 0, 0, 0, 0, 0];
  private firstBucket: Bucket<Entry> | undefined = undefined;
  private origin = 0;
  private cursor = 0;

  /** @param owner Its `present` tells empty wheels where to start. */
  constructor(private readonly owner: { readonly present: number }) {}

  /** The first entry. Undefined when there is none, or when a bucket must be opened to tell. */
  get head(): Entry | undefined {
    const { heap, run, firstBucket } = this;
    const next = run.length > 0 ? run[run.length - 1] : undefined;
    if (heap.length === 0) return next;
    const top = heap[0]!;
    if (next) return precedes(top, next) ? top : next;
    return firstBucket && firstBucket.earliest <= top.deadline + TICK_LEAD ? undefined : top;
  }

  /** No deadline is earlier than this. It is exact when there is a `head`. */
  get earliest(): number {
    return this.head?.deadline ?? Math.min(this.firstBucket?.earliest ?? Infinity, this.heap[0]?.deadline ?? Infinity);
  }

  /** Adds an entry, or moves one whose key has changed. */
  set(entry: Entry): void {
    // An entry that moves later stays put. It is looked at again when its bucket is opened.
    if (entry.bucket && entry.deadline >= entry.bucket.earliest) return;
    if (entry.position >= 0) this.remove(entry);
    if (!this.firstBucket && this.run.length === 0) {
      if (this.heap.length < FEW) return heapSet(this.heap, entry);
      this.origin = Math.floor(this.owner.present) - TICK_LEAD;
      this.cursor = 0;
    }
    if (!this.putOnWheel(entry)) heapSet(this.heap, entry);
  }

  /** Takes an entry out of the queue, or out of any other bucket that holds it. */
  remove(entry: Entry): void {
    const { run } = this;
    const { bucket, position } = entry;
    if (bucket) {
      bucket.remove(entry);
      if (bucket.slot >= 0 && bucket.entries.length === 0) this.vacate(bucket);
    } else if (position < run.length && run[position] === entry) {
      entry.position = -1;
      run[position] = undefined;
      while (run.length > 0 && run[run.length - 1] === undefined) run.pop();
    } else {
      heapRemove(this.heap, entry);
    }
  }

  /** Comes a step closer to knowing the `head`. Call it only while that is unknown, and the queue is not empty. */
  openFirstBucket(): void {
    const bucket = this.firstBucket!;
    const { entries } = bucket;
    const wheel = bucket.slot >> BITS;
    const sortsNow = wheel <= 1 && entries.length <= MAX_RUN;
    // The cursor moves into this bucket's range, so no entry can land in the same bucket again.
    this.cursor = (bucket.earliest - this.origin) | (sortsNow && wheel === 1 ? SLOTS - 1 : 0);
    this.vacate(bucket);

    let kept = 0;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index]!;
      if (this.putOnWheel(entry)) continue;
      entry.bucket = undefined;
      entry.position = -1;
      if (sortsNow && entry.deadline - this.origin < REACH) entries[kept++] = entry;
      else heapSet(this.heap, entry);
    }
    while (entries.length > kept) entries.pop();
    sortInto(this.run, entries);
  }

  /** All entries, in no order. */
  list(): Entry[] {
    return [this.heap, this.run, ...this.buckets.flatMap((bucket) => [bucket.entries])]
      .flat()
      .filter((entry) => !!entry);
  }

  /** Gives false if the entry is not past the cursor, or is out of reach. */
  private putOnWheel(entry: Entry): boolean {
    const { deadline } = entry;
    const offset = deadline - this.origin;
    if (offset < this.cursor + 1 || offset >= REACH) return false;
    const tick = offset | 0;
    const wheel = ((31 - Math.clz32(tick ^ this.cursor)) / BITS) | 0;
    const digit = (tick >> (wheel * BITS)) & (SLOTS - 1);
    const slot = wheel * SLOTS + digit;
    const bucket = (this.buckets[slot] ??= new Bucket(slot));
    bucket.add(entry);
    if (deadline < bucket.earliest) {
      bucket.earliest = deadline;
      this.inUse[wheel]! |= 1 << digit;
      if (!this.firstBucket || slot < this.firstBucket.slot) this.firstBucket = bucket;
    }
    return true;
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
