import type { Task, Timeline } from './timeline.js';

/** A bare call at a time, for the library's own use. No scheduler counts it, lists it or clears it. */
export class Alarm implements Task {
  deadline = 0;
  order = 0;
  storedAt = -1;
  protected line: Timeline | undefined = undefined;

  /** @param fire It must not throw. */
  constructor(readonly fire: () => void) {}

  set(line: Timeline, delay: number): void {
    this.setAt(line, delay === Infinity ? delay : line.now + delay);
  }

  /** The line's `present` must be up to date. */
  setAt(line: Timeline, deadline: number): void {
    if (line !== this.line || deadline === Infinity) this.clear();
    if (deadline === Infinity) return;
    this.line = line;
    this.order = line.loop.nextOrder();
    this.deadline = deadline;
    line.schedule(this);
  }

  clear(): void {
    this.line?.remove(this);
    this.line = undefined;
  }

  /** It goes off at once, so that its owner can work out a new time. */
  onClockReset(): void {
    if (this.line) this.set(this.line, 0);
  }
}
