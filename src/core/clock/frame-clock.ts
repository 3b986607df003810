import { clamp, TOLERANCE } from '../values/rounding.js';
import {
  ClockCore,
  DEFAULT_FRAME_MS,
  NEEDS_FRAMES,
  NEEDS_PROMPT_WAKE,
  NEEDS_VISIBILITY,
  NEEDS_WAKE,
  NEEDS_WALL_CHECKS,
  WALL_CHECK_MS,
} from './clock.js';
import { onMessageTask } from './event-loop.js';

/** A deadline this close is waited for with frames. */
const NEAR_MS = 34;
/** A sleep ends this long before its deadline, in time to catch the first frame after it. */
const LEAD_MS = 20;
/** A visible page that draws no frame for this long past a deadline has stopped drawing. */
const GRACE_MS = 100;
/** `setTimeout` fires at once above this. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** The host's clock: one frame request and one timeout at most. */
export class FrameClock extends ClockCore {
  /** In a browser, looking this up takes twice as long as its `now()`. */
  performance: { now(): number } = performance;
  frame: number | undefined;
  timeout: ReturnType<typeof setTimeout> | undefined;
  timeoutAt = Infinity;
  /** Frames have stopped though the page is visible, as in an offscreen iframe. */
  stalled = false;
  /** `requestAnimationFrame` has thrown, as it does in a nested worker. */
  framesRefused = false;
  /** When the timeout is to wake the client, and not just to plan again. */
  private timeoutWakeAt = Infinity;
  /** The next frame's time, where timeouts play the frames. */
  private tickAt = 0;
  private awaitsMessage = false;
  private inMessageTask = false;
  /** The timeout was set in a message task, so it is no part of a chain of timeouts. */
  private timeoutIsUnchained = false;
  private listens = false;

  get hidden(): boolean {
    return globalThis.document?.visibilityState === 'hidden';
  }

  get wallTime(): number {
    return Date.now();
  }

  get hasFrames(): boolean {
    return !!globalThis.requestAnimationFrame && !this.framesRefused;
  }

  /** Whether a deadline waits for the frame after it, and not for a timeout of its own. */
  get firesInFrames(): boolean {
    return !this.hidden;
  }

  get wallCheckMs(): number {
    return WALL_CHECK_MS;
  }

  read(): number {
    return this.performance.now();
  }

  plan(isOnlyLater?: boolean): void {
    if (isOnlyLater) return;
    const now = this.read();
    const { hidden, firesInFrames } = this;
    const { needs, nextDue } = this.client!;
    const due = needs & NEEDS_WAKE ? Math.min(now, nextDue) : nextDue;
    const draws = !!(needs & NEEDS_FRAMES) && !hidden;
    const near = due - now <= NEAR_MS;

    let wakeAt = due;
    let planAt = needs & NEEDS_WALL_CHECKS && !hidden ? now + this.wallCheckMs : Infinity;
    this.requestFrame(draws || (near && firesInFrames));
    if (this.hasFrames) {
      if (firesInFrames && !this.stalled) wakeAt += GRACE_MS;
      if (firesInFrames && !near && !draws) planAt = Math.min(planAt, due - LEAD_MS);
      // Work that stays due must not put off the timeout that wakes it, however often it is planned.
      if (due <= now) wakeAt = Math.min(wakeAt, this.timeoutWakeAt);
    } else if (draws) {
      if (this.tickAt < now - DEFAULT_FRAME_MS) this.tickAt = now + DEFAULT_FRAME_MS;
      wakeAt = Math.min(wakeAt, this.tickAt);
    }
    this.timeoutWakeAt = wakeAt;
    this.sleepUntil(Math.min(wakeAt, planAt), now);
    // A hidden tab gets a timeout once a second, which is too seldom for posts, and a chained one once a minute.
    if (hidden && (needs & NEEDS_PROMPT_WAKE || this.mayBeThrottled()))
      this.awaitsMessage ||= onMessageTask(this.onMessage);
    this.listen(due < Infinity || !!(needs & (NEEDS_FRAMES | NEEDS_VISIBILITY)));
  }

  mayBeThrottled(): boolean {
    return this.timeoutAt < Infinity && !this.timeoutIsUnchained;
  }

  requestFrame(wanted: boolean): void {
    if (wanted && this.hasFrames) {
      try {
        this.frame ??= requestAnimationFrame((timestamp) => this.onFrame(timestamp));
      } catch {
        this.framesRefused = true;
      }
    } else if (this.frame !== undefined) {
      cancelAnimationFrame(this.frame);
      this.frame = undefined;
    }
  }

  /** A timeout that will come too early is kept: it only plans again, which is cheaper than moving it each time. */
  sleepUntil(time: number, now: number): void {
    if (time === this.timeoutAt || (time > this.timeoutAt && time < Infinity)) return;
    if (this.timeout !== undefined) clearTimeout(this.timeout);
    this.timeoutAt = time;
    this.timeoutIsUnchained = this.inMessageTask;
    this.timeout =
      time < Infinity
        ? setTimeout(this.onTimeout, clamp(Math.ceil(time - now - TOLERANCE), 0, MAX_TIMEOUT_MS))
        : undefined;
  }

  onFrame(timestamp: number): void {
    this.frame = undefined;
    this.stalled = false;
    // Some simulated frames have no timestamp, or one on another time base.
    const age = this.read() - timestamp;
    this.wake(true, age > 0 && age < GRACE_MS ? timestamp : undefined);
  }

  private listen(on: boolean): void {
    if (on === this.listens) return;
    this.listens = on;
    const page = globalThis.document;
    const method = on ? 'addEventListener' : 'removeEventListener';
    page?.[method]('visibilitychange', this.onVisibility);
    page?.defaultView?.[method]('pageshow', this.onVisibility);
  }

  private wake(isFrame: boolean, frameStart?: number): void {
    this.timeoutWakeAt = Infinity;
    this.client!.wake(isFrame && !this.hidden, frameStart);
  }

  private readonly onMessage = (): void => {
    this.awaitsMessage = false;
    this.inMessageTask = true;
    // The timeout is set anew from here.
    this.sleepUntil(Infinity, 0);
    if (this.client!.needs & NEEDS_PROMPT_WAKE) this.wake(false);
    else this.plan();
    this.inMessageTask = false;
  };

  private readonly onTimeout = (): void => {
    this.timeout = undefined;
    this.timeoutAt = Infinity;
    const now = this.read() + TOLERANCE;
    if (now < this.timeoutWakeAt) return this.client!.checkWallTime();
    this.stalled = !this.hidden;
    const isTick = !this.hasFrames && now >= this.tickAt;
    if (isTick) this.tickAt = Math.max(this.tickAt + DEFAULT_FRAME_MS, now);
    this.wake(isTick);
  };

  private readonly onVisibility = (): void => this.client!.visibilityChanged();
}
