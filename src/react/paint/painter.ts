import { Alarm, closingPhaseOf, frameLineOf, type Loop, type Scope, type Span, steadyScope } from '../../core/inner.js';
import { type MotionQueue, motionQueueOf } from './motion-queue.js';
import { otherWindowOf } from './other-window.js';

/** A picture that changes sooner than this is simply painted in the next frame. */
const SOON_MS = 20;
/** The least that a line at rest must move for its picture to be looked at again. */
const NUDGE_MS = 0.001;

/**
 * Draws a source, and gives the source's time until the picture next changes: 0 for every frame, Infinity for
 * never. It may give another source in place of the painter's own, when that is the one drawn.
 */
export type Paint = () => number | [delay: number, drawn: Span];

/** What a widget's painter paints on. */
export interface Surface {
  /** It may be in another window. */
  readonly element: Element | undefined;
  readonly inView: boolean;
  /** Whether the passing of time, as opposed to a change of state, may be painted late under load. */
  readonly mayLag: boolean;
}

let paintersMade = 0;

/**
 * Paints a source when its picture changes, at the end of a wake. Between changes it costs a frame nothing. With no
 * source, it paints only when asked to.
 */
export class Painter {
  private readonly alarm = new Alarm(() => this.onTimePassed());
  private readonly place = paintersMade++;
  private queue: MotionQueue | undefined;
  private readonly unsubscribes: (() => void)[];
  private painting = false;
  private stopped = false;

  constructor(
    private readonly scope: Scope,
    private readonly source: Span | undefined,
    private readonly paint: Paint,
    private readonly surface?: Surface,
  ) {
    this.unsubscribes = source ? [source.subscribe(this.request), scope.subscribe(this.request)] : [];
    if (surface) scope.loop.visibilityListeners.add(this.onVisibilityChange);
  }

  /** Paints now, or at the end of the wake in progress. */
  readonly request = (): void => {
    const { loop } = this;
    // A paint that changes its own source would go round for ever, so once a wake is the most.
    if (this.painting || loop.countInWake(this, 0) > 0) this.waitForFrame();
    else if (loop.waking) closingPhaseOf(loop).paints.add(this.run);
    else this.run();
  };

  stop(): void {
    const { loop } = this;
    this.stopped = true;
    for (const unsubscribe of this.unsubscribes) unsubscribe();
    closingPhaseOf(loop).paints.delete(this.run);
    this.queue?.remove(this.run);
    this.alarm.clear();
    this.scope.loop.setMember(this.scope.loop.visibilityListeners, this.onVisibilityChange, false);
  }

  private onTimePassed(): void {
    if (!this.surface?.mayLag) return this.request();
    this.queue?.remove(this.run);
    this.queue = motionQueueOf(this.loop, this.surface.inView);
    this.queue.add(this.run, this.place);
  }

  private readonly onVisibilityChange = (): void => {
    if (otherWindowOf(this.surface?.element)) this.request();
  };

  /** Under an engine's clock, a date has another loop than its scope. */
  private get loop(): Loop {
    return this.source?.line.loop ?? this.scope.loop;
  }

  private readonly run = (): void => {
    const { source, scope } = this;
    if (this.stopped) return;
    this.loop.countInWake(this);
    this.painting = true;
    try {
      const next = this.paint();
      if (typeof next !== 'number') this.waitFor(...next);
      else if (source) this.waitFor(next, source);
    } catch (error) {
      // It is tried again at the next change of state, not in every frame.
      this.alarm.clear();
      scope.report(error, source?.label);
    }
    this.painting = false;
  };

  private waitFor(delay: number, drawn: Span): void {
    const { line } = drawn;
    if (this.stopped || !drawn.flowing || delay === Infinity) this.alarm.clear();
    else if (line.countsFrames) this.alarm.set(line, Math.max(1, Math.floor(delay)));
    else if (line.rate === 0) this.alarm.set(line, Math.max(delay, NUDGE_MS));
    else if (line.loop.clock.hidden || delay < SOON_MS * line.rate) this.waitForFrame();
    else this.alarm.set(line, delay);
  }

  /** Paints in the next frame. */
  waitForFrame(): void {
    const { loop } = this;
    if (this.stopped) return;
    this.alarm.set(frameLineOf(steadyScope(loop)), 1);
    if (loop.clock.hidden) otherWindowOf(this.surface?.element)?.add(this.request, loop);
  }
}
