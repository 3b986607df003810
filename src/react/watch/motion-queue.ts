import { Alarm } from '../../core/runtime/alarm.js';
import { closingPhaseOf, type Job } from '../../core/runtime/closing-phase.js';
import { frameLineOf } from '../../core/runtime/frame-line.js';
import type { Loop } from '../../core/runtime/loop.js';
import { steadyScope } from '../../core/runtime/roots.js';

/** The browser then spends about three times as long on style and paint, so this is half of a frame. */
const BUDGET_MS = 2;

/**
 * Paints that only move a shape along, first in, first out, within a budget for each wake. On a page with more
 * shapes than a frame can move, they move in larger steps, and the frame rate holds.
 */
class MotionQueue {
  private readonly jobs = new Set<Job>();
  private readonly nextFrame = new Alarm(() => closingPhaseOf(this.loop).paints.add(this.run));

  constructor(private readonly loop: Loop) {}

  /** Call it during a wake, before its paints. */
  add(job: Job): void {
    this.jobs.add(job);
    closingPhaseOf(this.loop).paints.add(this.run);
  }

  remove(job: Job): void {
    if (this.jobs.delete(job) && this.jobs.size === 0) this.nextFrame.clear();
  }

  private readonly run = (): void => {
    const { loop } = this;
    const end = loop.clock.read() + BUDGET_MS;
    for (const job of this.jobs) {
      if (loop.clock.read() >= end) return this.nextFrame.set(frameLineOf(steadyScope(loop)), 1);
      this.remove(job);
      job();
    }
  };
}

const queues = /* @__PURE__ */ new WeakMap<Loop, MotionQueue>();

export function motionQueueOf(loop: Loop): MotionQueue {
  let queue = queues.get(loop);
  if (!queue) queues.set(loop, (queue = new MotionQueue(loop)));
  return queue;
}
