import { Alarm } from '../../core/scheduler/alarm.js';
import { steadyScope } from '../../core/scheduler/roots.js';
import type { TimedCore } from '../../core/scheduler/timed.js';
import { motionQueueOf } from './motion-queue.js';

/** A picture that changes sooner than this is simply painted in the next frame. */
const SOON_MS = 20;
/** The least that a line at rest must move for its picture to be looked at again. */
const NUDGE_MS = 0.001;

/**
 * Draws a source, and gives the source's time until the picture next changes: 0 for every frame, Infinity for
 * never. It may give another source in place of the painter's own, when that is the one drawn.
 */
export type Paint = () => number | [delay: number, drawn: TimedCore];

/** Paints a source when its picture changes, at the end of a wake. Between changes it costs a frame nothing. */
export class Painter {
  private readonly alarm = new Alarm(() =>
    this.mayLag ? motionQueueOf(this.source.line.loop).add(this.run) : this.request(),
  );
  private readonly unsubscribes: (() => void)[];
  private paintedInWake = -1;
  private painting = false;
  private stopped = false;

  constructor(
    private readonly source: TimedCore,
    private readonly paint: Paint,
    /** Whether the passing of time, as opposed to a change of state, may be painted late under load. */
    private readonly mayLag: boolean,
  ) {
    this.unsubscribes = [source.subscribe(this.request), source.scope.subscribe(this.request)];
  }

  /** Paints now, or at the end of the wake in progress. */
  readonly request = (): void => {
    const { loop } = this.source.line;
    // A paint that changes its own source would go round for ever, so once a wake is the most.
    if (this.painting || (loop.waking && this.paintedInWake === loop.wakeCount)) this.waitForFrame();
    else if (loop.waking) loop.paints.add(this.run);
    else this.run();
  };

  stop(): void {
    this.stopped = true;
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    this.source.line.loop.paints.delete(this.run);
    if (this.mayLag) motionQueueOf(this.source.line.loop).remove(this.run);
    this.alarm.clear();
  }

  private readonly run = (): void => {
    const { source } = this;
    this.paintedInWake = source.line.loop.wakeCount;
    this.painting = true;
    try {
      const next = this.paint();
      if (typeof next === 'number') this.waitFor(next, source);
      else this.waitFor(...next);
    } catch (error) {
      // It is tried again at the next change of state, not in every frame.
      this.alarm.clear();
      source.report(error);
    }
    this.painting = false;
  };

  private waitFor(delay: number, drawn: TimedCore): void {
    const { line } = drawn;
    if (this.stopped || !drawn.flowing || delay === Infinity) this.alarm.clear();
    else if (line.countsFrames) this.alarm.set(line, Math.max(1, Math.floor(delay)));
    else if (line.rate === 0) this.alarm.set(line, Math.max(delay, NUDGE_MS));
    else if (line.loop.clock.hidden || delay < SOON_MS * line.rate) this.waitForFrame();
    else this.alarm.set(line, delay);
  }

  private waitForFrame(): void {
    if (!this.stopped) this.alarm.set(steadyScope(this.source.line.loop).frameLine, 1);
  }
}
