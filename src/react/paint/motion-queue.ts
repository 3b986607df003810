import { Alarm, closingPhaseOf, frameLineOf, type Job, type Loop, steadyScope } from '../../core/inner.js';

/** The browser then spends about three times as long on style and paint, so this is half of a frame. */
const IN_VIEW_BUDGET_MS = 2;
const OUT_OF_VIEW_BUDGET_MS = 1;

/**
 * Paints that only move a shape along, within a budget for each wake. On a page with more shapes than a frame can
 * move, they move in larger steps, and the frame rate holds.
 *
 * They go in rounds, each in the order of mounting. So a frame moves neighbours, and the browser redraws one band of
 * the page. Shapes scattered over it would have it redraw everything between them.
 */
export class MotionQueue {
  /** The jobs of the next round, each with its place in the order. */
  private readonly waiting = new Map<Job, number>();
  private round = new Set<Job>();
  private readonly nextFrame = new Alarm(() => closingPhaseOf(this.loop).paints.add(this.run));

  constructor(
    private readonly loop: Loop,
    private readonly budgetMs: number,
  ) {}

  /** Call it during a wake, before its paints, with a job that is not in the queue. */
  add(job: Job, place: number): void {
    this.waiting.set(job, place);
    closingPhaseOf(this.loop).paints.add(this.run);
  }

  remove(job: Job): void {
    const wasThere = this.round.delete(job) || this.waiting.delete(job);
    if (wasThere && this.round.size + this.waiting.size === 0) this.nextFrame.clear();
  }

  private readonly run = (): void => {
    const { loop, waiting } = this;
    const end = loop.clock.read() + this.budgetMs;
    while (this.round.size + waiting.size > 0) {
      if (this.round.size === 0) {
        this.round = new Set([...waiting.keys()].sort((a, b) => waiting.get(a)! - waiting.get(b)!));
        waiting.clear();
      }
      for (const job of this.round) {
        this.remove(job);
        job();
        if (this.round.size + waiting.size > 0 && loop.clock.read() >= end)
          return this.nextFrame.set(frameLineOf(steadyScope(loop)), 1);
      }
    }
  };
}

const queues = /* @__PURE__ */ new WeakMap<Loop, [outOfView: MotionQueue, inView: MotionQueue]>();

/** Shapes out of view have a queue of their own, so that those in view never wait for them. */
export function motionQueueOf(loop: Loop, inView: boolean): MotionQueue {
  let both = queues.get(loop);
  if (!both) {
    queues.set(loop, (both = [new MotionQueue(loop, OUT_OF_VIEW_BUDGET_MS), new MotionQueue(loop, IN_VIEW_BUDGET_MS)]));
  }
  return both[inView ? 1 : 0];
}
