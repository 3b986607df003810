import { Bucket, QueueEntry, unlink } from './entry.js';
import { heapRemove, heapSet, precedes } from './heap.js';
import { sortEntries } from './sort.js';

export { QueueEntry };

/** The span of deadlines in one bucket. */
const TICK = 32;
/** So the ring reaches about half a minute of milliseconds ahead. */
const SLOTS = 1024;
/** A heap this small beats the ring, and spares a quiet queue its memory. */
const FEW = 16;
/** Ticks begin a little before whole numbers, so that a rounding error never parts two deadlines that tie. */
const TICK_LEAD = 0.001;

const NO_ENTRIES: never[] = [];
/** Marks a run of one entry, which came from no bucket. */
const LONE_BUCKET = /* @__PURE__ */ new Bucket();

interface QueueOwner {
  /** Tells the ring how far it may turn. */
  readonly present: number;
}

function tickOf(deadline: number): number {
  return Math.floor((deadline + TICK_LEAD) / TICK);
}

/**
 * A priority queue for deadlines. Near ones wait, unsorted, in a ring of buckets, one for each tick after `cursor`.
 * When a bucket's turn comes it is opened: sorted once, into the run. A heap takes whatever fits nowhere else.
 *
 * It also holds entries that are out of the order for now: parked ones, and deferred ones.
 */
export class Queue<Entry extends QueueEntry> {
  private readonly heap: Entry[] = [];
  /**
   * The entries of `opened`, sorted, from `runStart` on. One that leaves is only marked, by its `bucket`, and is
   * dropped when it comes up, so that sorting need not tell each entry its position.
   */
  private run: Entry[] = NO_ENTRIES;
  private runStart = 0;
  private opened: Bucket<Entry> | undefined = undefined;
  private ring: (Bucket<Entry> | undefined)[] | undefined = undefined;
  private bucketCount = 0;
  private firstBucket: Bucket<Entry> | undefined = undefined;
  private cursor = 0;
  private readonly parked = new Bucket<Entry>();
  private readonly deferred = new Bucket<Entry>();

  constructor(private readonly owner: QueueOwner) {}

  /** No deadline in the order is earlier than this. The first one may be later. */
  get earliest(): number {
    const { head, heap, firstBucket } = this;
    if (head) return head.deadline;
    return firstBucket ? Math.min(firstBucket.earliest, heap.length > 0 ? heap[0]!.deadline : Infinity) : Infinity;
  }

  get hasDeferred(): boolean {
    return this.deferred.entries.length > 0;
  }

  /** Gives the first entry, if its deadline is `limit` or earlier. If it gives none, `earliest` is past `limit`. */
  first(limit: number): Entry | undefined {
    let head;
    // A bucket is sorted no sooner than it must be, since entries that come after that go to the slower heap.
    while (!(head = this.head) && this.firstBucket && this.earliest <= limit) this.openFirstBucket();
    return head && head.deadline <= limit ? head : undefined;
  }

  /** Adds an entry, or moves one whose key has changed. */
  set(entry: Entry): void {
    // An entry that moves later stays put. It is looked at again when its bucket is opened.
    if (entry.bucket && entry.deadline >= entry.bucket.earliest) return;
    this.remove(entry);
    if (!this.firstBucket && !this.opened) {
      if (this.heap.length < FEW) return heapSet(this.heap, entry);
      this.cursor = tickOf(this.owner.present) - 1;
      // One near entry before many far ones needs neither a bucket nor a climb through the heap.
      if (tickOf(entry.deadline) <= this.cursor + 2) return this.runAlone(entry);
    } else if (tickOf(entry.deadline) - this.cursor > SLOTS) {
      this.turnRing();
    }
    this.place(entry);
  }

  /** Holds an entry out of the order, until it is set again. */
  park(entry: Entry): void {
    this.remove(entry);
    this.parked.add(entry);
  }

  /** Holds an entry out of the order, until `admitDeferred`. */
  defer(entry: Entry): void {
    this.remove(entry);
    this.deferred.add(entry);
  }

  admitDeferred(): void {
    while (this.hasDeferred) this.set(this.deferred.entries.at(-1)!);
  }

  /** Gives whether that may have changed `earliest` or `hasDeferred`. */
  remove(entry: Entry): boolean {
    const { bucket } = entry;
    if (entry.storedAt < 0) return false;
    if (!bucket) {
      heapRemove(this.heap, entry);
    } else if (bucket === this.opened) {
      this.leaveRun(entry);
    } else {
      bucket.remove(entry);
      if (bucket.slot >= 0 && bucket.entries.length === 0) this.vacate(bucket);
    }
    return bucket !== this.parked;
  }

  /** All entries, parked and deferred ones included, in no order. */
  list(): Entry[] {
    const inRun = this.run.filter((entry) => entry.bucket === this.opened);
    const buckets = this.firstBucket ? [this.parked, this.deferred, ...this.ring!] : [this.parked, this.deferred];
    return this.heap.concat(inRun, ...buckets.map((bucket) => bucket?.entries ?? NO_ENTRIES));
  }

  /** Removes all entries at once, and gives them in no order. */
  drain(): Entry[] {
    const entries = this.list();
    entries.forEach(unlink);
    this.heap.length = this.parked.entries.length = this.deferred.entries.length = this.bucketCount = 0;
    this.run = NO_ENTRIES;
    this.opened = this.ring = this.firstBucket = undefined;
    return entries;
  }

  /** The first entry. Undefined when there is none, or when a bucket must be opened to tell. */
  private get head(): Entry | undefined {
    const { heap, run, runStart, firstBucket } = this;
    const next = this.opened ? run[runStart] : undefined;
    if (heap.length === 0) return next;
    const top = heap[0]!;
    if (next) return precedes(top, next) ? top : next;
    return firstBucket && firstBucket.earliest <= top.deadline + TICK_LEAD ? undefined : top;
  }

  private openFirstBucket(): void {
    const bucket = this.firstBucket!;
    const { entries } = bucket;
    const start = (this.cursor = tickOf(bucket.earliest)) * TICK - TICK_LEAD;
    this.vacate(bucket);

    let kept = 0;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index]!;
      if (tickOf(entry.deadline) > this.cursor) this.place(entry);
      else if (kept++ < index) entries[kept - 1] = entry;
    }
    if (kept < entries.length) entries.length = kept;

    const sorted = sortEntries(entries, start, TICK);
    if (sorted) this.startRun(bucket, sorted);
    else for (const entry of entries) this.putInHeap(entry);
  }

  private startRun(bucket: Bucket<Entry>, sorted: Entry[]): void {
    bucket.earliest = Infinity;
    this.opened = sorted.length > 0 ? bucket : undefined;
    this.run = sorted;
    this.runStart = 0;
  }

  private runAlone(entry: Entry): void {
    this.cursor += 2;
    entry.bucket = this.opened = LONE_BUCKET as Bucket<Entry>;
    entry.storedAt = this.runStart = 0;
    this.run = [entry];
  }

  private leaveRun(entry: Entry): void {
    const { run, opened } = this;
    unlink(entry);
    let start = this.runStart;
    while (start < run.length && run[start]!.bucket !== opened) start++;
    this.runStart = start;
    if (start < run.length) return;
    this.run = NO_ENTRIES;
    this.opened = undefined;
  }

  private putInHeap(entry: Entry): void {
    unlink(entry);
    heapSet(this.heap, entry);
  }

  private place(entry: Entry): void {
    const { deadline } = entry;
    const tick = tickOf(deadline);
    if (tick <= this.cursor || tick - this.cursor > SLOTS) return this.putInHeap(entry);

    const slot = tick & (SLOTS - 1);
    const ring = (this.ring ??= new Array<Bucket<Entry> | undefined>(SLOTS));
    let bucket = ring[slot];
    if (!bucket) {
      bucket = ring[slot] = new Bucket(slot);
      this.bucketCount++;
    }
    bucket.add(entry);
    if (deadline >= bucket.earliest) return;
    bucket.earliest = deadline;
    if (!this.firstBucket || deadline < this.firstBucket.earliest) this.firstBucket = bucket;
  }

  /** Moves the cursor up to the present, but never past a bucket. */
  private turnRing(): void {
    this.cursor = Math.max(
      this.cursor,
      tickOf(Math.min(this.owner.present, this.firstBucket?.earliest ?? Infinity)) - 1,
    );
  }

  private vacate(bucket: Bucket<QueueEntry>): void {
    const ring = this.ring!;
    ring[bucket.slot] = undefined;
    this.bucketCount--;
    if (bucket !== this.firstBucket) return;
    this.firstBucket = undefined;
    for (let slot = bucket.slot + 1; this.bucketCount > 0 && !this.firstBucket; slot++) {
      this.firstBucket = ring[slot & (SLOTS - 1)];
    }
  }
}
