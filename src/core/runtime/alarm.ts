import { QueueEntry } from '../queue/queue.js';
import type { Task, Timeline } from './timeline.js';

/** A bare call at a time, for the library's own use. No scheduler counts it, lists it or clears it. */
export class Alarm extends QueueEntry implements Task {
  private line: Timeline | undefined = undefined;

  /** @param fire It must not throw. */
  constructor(readonly fire: () => void) {
    super();
  }

  set(line: Timeline, delay: number): void {
    if (line !== this.line || delay === Infinity) this.clear();
    if (delay === Infinity) return;
    this.line = line;
    this.order = line.loop.nextOrder();
    this.deadline = line.now + delay;
    line.schedule(this);
  }

  clear(): void {
    this.line?.remove(this);
    this.line = undefined;
  }

  onClear(): void {
    this.line?.scheduleCatchUp(this);
  }

  /** It goes off at once, so that its owner can work out a new time. */
  onRewind(): void {
    this.set(this.line!, 0);
  }
}
