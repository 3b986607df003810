import { TOLERANCE } from '../values/rounding.js';

/** What a queue holds. An entry is in one queue at most. */
export interface QueueEntry {
  /** Settles ties: the lowest comes first. Set the entry again after changing it. */
  readonly order: number;
  /** Its place in its queue, or -1. Only the queue writes it. */
  storedAt: number;
}

/** Whether an entry comes before another, given how much earlier its deadline is. Infinite ones tie, since that is NaN. */
function precedes(lead: number, entry: QueueEntry, other: QueueEntry): boolean {
  return Math.abs(lead) > TOLERANCE ? lead > 0 : entry.order < other.order;
}

/**
 * A priority queue of deadlines, as a binary heap. The deadlines have
 * an array of their own, so that sorting seldom reads an entry.
 */
export class Queue<Entry extends QueueEntry> {
  /** In no order that callers may rely on. */
  readonly entries: Entry[] = [];
  /** The earliest deadline, or Infinity. */
  next = Infinity;
  private readonly deadlines: number[] = [];

  peek(): Entry | undefined {
    return this.entries[0];
  }

  deadlineOf(entry: Entry): number {
    return this.deadlines[entry.storedAt]!;
  }

  /** Takes the first entry out of a queue that has one. */
  pop(): Entry {
    const first = this.entries[0]!;
    this.remove(first);
    return first;
  }

  /** Adds an entry, or moves it. */
  set(entry: Entry, deadline: number): void {
    if (entry.storedAt < 0) entry.storedAt = this.entries.push(entry) - 1;
    this.deadlines[entry.storedAt] = deadline;
    this.settle(entry, entry.storedAt, entry.storedAt);
  }

  remove(entry: Entry): void {
    if (entry.storedAt < 0) return;
    const last = this.entries.pop()!;
    if (last !== entry) this.settle(last, last.storedAt, entry.storedAt);
    this.deadlines.pop();
    entry.storedAt = -1;
    if (this.entries.length === 0) this.next = Infinity;
  }

  /** The least that `valueOf` gives for any entry, or `bound` if that is less. No value may be before its entry's deadline. */
  least(valueOf: (entry: Entry) => number, bound = Infinity, index = 0): number {
    if (!(this.deadlines[index]! < bound)) return bound;
    const left = this.least(valueOf, Math.min(bound, valueOf(this.entries[index]!)), 2 * index + 1);
    return this.least(valueOf, left, 2 * index + 2);
  }

  /** Fills the hole at `index` with the entry whose deadline stands at `from`, and moves it up or down to where it belongs. */
  private settle(entry: Entry, from: number, index: number): void {
    const { entries, deadlines } = this;
    const deadline = deadlines[from]!;
    const size = entries.length;
    const start = index;
    while (index > 0) {
      const above = (index - 1) >> 1;
      if (!precedes(deadlines[above]! - deadline, entry, entries[above]!)) break;
      (entries[index] = entries[above]!).storedAt = index;
      deadlines[index] = deadlines[above]!;
      index = above;
    }
    for (let first; index >= start && (first = 2 * index + 1) < size; index = first) {
      // Arithmetic in place of a branch, which the processor would guess wrong half the time.
      if (first + 1 < size)
        first += +precedes(deadlines[first]! - deadlines[first + 1]!, entries[first + 1]!, entries[first]!);
      if (!precedes(deadline - deadlines[first]!, entries[first]!, entry)) break;
      (entries[index] = entries[first]!).storedAt = index;
      deadlines[index] = deadlines[first]!;
    }
    (entries[index] = entry).storedAt = index;
    deadlines[index] = deadline;
    this.next = deadlines[0]!;
  }
}
