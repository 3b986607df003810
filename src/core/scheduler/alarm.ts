import type { Bucket } from '../queue/bucket.js';
import type { Task, Timeline } from './timeline.js';

/** A bare call at a time, for the library's own use. No scheduler counts it, lists it or clears it. */
export class Alarm implements Task {
  deadline = 0;
  order = 0;
  position = -1;
  bucket: Bucket<Task> | undefined = undefined;
  private line: Timeline | undefined = undefined;

  /** @param fire It must not throw. */
  constructor(readonly fire: () => void) {}

  set(line: Timeline, delay: number): void {
    if (line !== this.line || delay === Infinity) this.clear();
    if (delay === Infinity) return;
    this.line = line;
    this.order = ++line.loop.lastOrder;
    this.deadline = line.now + delay;
    line.schedule(this);
  }

  clear(): void {
    this.line?.remove(this);
    this.line = undefined;
  }

  rewound(): void {
    this.set(this.line!, 0);
  }
}
