import { type HeapEntry, heapRemove, heapSet, precedes } from './heap.js';

export type { HeapEntry };

/** A heap with a place in front, so that one busy entry comes and goes at no cost, however many quiet ones wait. */
export class Lineup<Entry extends HeapEntry> {
  private front: Entry | undefined = undefined;
  private readonly heap: Entry[] = [];

  get first(): Entry | undefined {
    return this.front ?? this.firstInHeap;
  }

  get firstInHeap(): Entry | undefined {
    return this.heap.length > 0 ? this.heap[0] : undefined;
  }

  isInFront(entry: Entry): boolean {
    return this.front === entry;
  }

  /** Adds an entry, or moves one whose key has changed. */
  set(entry: Entry): void {
    const { heap } = this;
    if (entry.storedAt < 0) this.front ??= entry;
    if (entry !== this.front) heapSet(heap, entry);
    if (this.front && heap.length > 0 && precedes(heap[0]!, this.front)) {
      heapSet(heap, this.front);
      this.front = undefined;
    }
  }

  remove(entry: Entry): void {
    if (entry === this.front) this.front = undefined;
    else heapRemove(this.heap, entry);
  }
}
