import { FrameClock, type Job, type Loop } from '../../core/inner.js';

/**
 * The frames of a pop-out or picture-in-picture window. It may be on show while the page that runs its script is
 * hidden, and so has no frames, and timeouts only once a second.
 */
export class OtherWindow {
  private readonly jobs = new Map<Job, Loop>();
  private isRequested = false;

  constructor(private readonly view: Window) {}

  /** Runs a job once, in this window's next frame. */
  add(job: Job, loop: Loop): void {
    this.jobs.set(job, loop);
    if (!this.isRequested) this.view.requestAnimationFrame(this.onFrame);
    this.isRequested = true;
  }

  private readonly onFrame = (): void => {
    const jobs = new Map(this.jobs);
    this.jobs.clear();
    this.isRequested = false;
    // A timer that is due fires first, or else its widget would rest at 0 until the hidden page's next timeout.
    for (const loop of new Set(jobs.values())) {
      if (loop.clock instanceof FrameClock && loop.nextDue <= loop.clock.read()) loop.wake(false);
    }
    for (const job of jobs.keys()) job();
  };
}

const windows = /* @__PURE__ */ new WeakMap<Document, OtherWindow>();

/** The window that shows an element, unless that is the script's own. */
export function otherWindowOf(element: Element | null | undefined): OtherWindow | undefined {
  const page = element?.ownerDocument;
  if (!page?.defaultView || page === globalThis.document) return undefined;
  let other = windows.get(page);
  if (!other) windows.set(page, (other = new OtherWindow(page.defaultView)));
  return other;
}
