import { TOLERANCE } from '../values/rounding.js';

/** What a queue holds. An entry is in one queue at most. */
export interface QueueEntry {
  /** Settles ties: the lowest comes first. Set the entry again after changing it. */
  readonly order: number;
  /** Its place in its queue, or -1. Only the queue writes it. */
  storedAt: number;
}

/** Each place in the heap has this many below it. Four halves the depth of two, and their keys share a cache line. */
const BRANCHES = 4;

/** A priority queue of deadlines, as a heap. The deadlines have an array of their own, so that sorting seldom reads an entry. */
export class Queue<Entry extends QueueEntry> {
  /** In no order that callers may rely on. */
  readonly entries: Entry[] = [];
  private readonly deadlines: number[] = [];

  /** The earliest deadline, or Infinity. */
  get next(): number {
    return this.deadlines.length > 0 ? this.deadlines[0]! : Infinity;
  }

  peek(): Entry | undefined {
    return this.entries[0];
  }

  /** Takes the first entry out of a queue that has one. */
  pop(): Entry {
    const first = this.entries[0]!;
    this.remove(first);
    return first;
  }

  /** Adds an entry, or moves it. */
  set(entry: Entry, deadline: number): void {
    this.settle(entry, deadline, entry.storedAt < 0 ? this.entries.length : entry.storedAt);
  }

  remove(entry: Entry): void {
    if (entry.storedAt < 0) return;
    const last = this.entries.pop()!;
    const deadline = this.deadlines.pop()!;
    if (last !== entry) this.settle(last, deadline, entry.storedAt);
    entry.storedAt = -1;
  }

  /** Fills the hole at `index` with an entry, moving it up or down to where it belongs. */
  private settle(entry: Entry, deadline: number, index: number): void {
    const { entries, deadlines } = this;
    const start = index;
    const size = entries.length;
    for (
      let above;
      index > 0 && !this.precedes((above = ((index - 1) / BRANCHES) | 0), deadline, entry);
      index = above
    ) {
      this.put(entries[above]!, deadlines[above]!, index);
    }
    for (let first; index >= start && (first = BRANCHES * index + 1) < size; index = first) {
      for (let other = first + 1, end = Math.min(first + BRANCHES, size); other < end; other++) {
        if (this.precedes(other, deadlines[first]!, entries[first]!)) first = other;
      }
      if (!this.precedes(first, deadline, entry)) break;
      this.put(entries[first]!, deadlines[first]!, index);
    }
    this.put(entry, deadline, index);
  }

  /** Whether the entry at `index` comes before another. Infinite deadlines tie, since their difference is NaN. */
  private precedes(index: number, deadline: number, other: Entry): boolean {
    const lead = deadline - this.deadlines[index]!;
    return lead > TOLERANCE || (!(lead < -TOLERANCE) && this.entries[index]!.order < other.order);
  }

  private put(entry: Entry, deadline: number, index: number): void {
    this.entries[index] = entry;
    this.deadlines[index] = deadline;
    entry.storedAt = index;
  }
}
