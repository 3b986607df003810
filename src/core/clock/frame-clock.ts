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
import { fakeClock, hostTimers } from './fake-timers.js';

/** A deadline this close is waited for with frames. */
const NEAR_MS = 34;
/** A sleep ends this long before its deadline, in time to catch the first frame after it. */
const LEAD_MS = 20;
/** A visible page that draws no frame for this long past a deadline has stopped drawing. */
const GRACE_MS = 100;
/** `setTimeout` fires at once above this. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
/** Under fake timers, looks at the wall clock are at least this share of the wait so far apart, so that `runAllTimers` ends. */
const FAKE_LOOK_SHARE = 0.002;

function page(): Document | undefined {
  return globalThis.document;
}

/**
 * In a browser, looking up `performance` takes twice as long as its `now()`, so that is kept too. It is looked up again
 * when `timers` or `requestAnimationFrame` is another.
 */
type Host = Pick<
  typeof globalThis,
  'clearTimeout' | 'requestAnimationFrame' | 'cancelAnimationFrame' | 'performance'
> & { timers: unknown };

function readHost(): Host {
  const { clearTimeout, requestAnimationFrame, cancelAnimationFrame, performance } = globalThis;
  return { clearTimeout, requestAnimationFrame, cancelAnimationFrame, performance, timers: hostTimers() };
}

/**
 * The page's clock: one frame request and one timeout at most. Under fake timers, for whose sake it reads globals late,
 * the timeout falls on each deadline itself, and frames come only for what counts them.
 */
export class FrameClock extends ClockCore {
  private latest = 0;
  private offset = 0;
  private frame: number | undefined;
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private timeoutAt = Infinity;
  /** When the timeout is to wake the client, and not just to plan again. */
  private timeoutWakeAt = Infinity;
  /** Frames have stopped though the page is visible, as in an offscreen iframe. */
  private stalled = false;
  /** The next frame's time, where timeouts play the frames. */
  private tickAt = 0;
  private awaitsMessage = false;
  private inMessageTask = false;
  /** The timeout was set in a message task, so it is no part of a chain of timeouts. */
  private timeoutIsUnchained = false;
  /** `requestAnimationFrame` has thrown, as it does in a nested worker. */
  private framesRefused = false;
  private host = readHost();
  /** Since when it has been looking at the wall clock. */
  private looksSince = Infinity;
  private listensForVisibility = false;
  private listensForPageShow = false;

  get isReal(): boolean {
    return !fakeClock();
  }

  get hidden(): boolean {
    return page()?.visibilityState === 'hidden';
  }

  get wallTime(): number {
    return Date.now();
  }

  read(): number {
    // Asked here, since each new timer reads the clock, but only a new first deadline makes it plan.
    const { host } = this;
    if (host.timers !== hostTimers() || host.requestAnimationFrame !== globalThis.requestAnimationFrame) {
      return this.askAgain();
    }
    const time = host.performance.now() + this.offset;
    // Installing or removing fake timers can turn `performance.now()` back.
    if (time < this.latest) this.offset += this.latest - time;
    else this.latest = time;
    return this.latest;
  }

  plan(): void {
    const client = this.client!;
    const now = this.read();
    const { isReal } = this;
    this.plansExactly = !isReal;
    const next = client.nextDue(isReal ? now + NEAR_MS : Number.MAX_SAFE_INTEGER);
    const { needs } = client;
    const due = needs & NEEDS_WAKE ? Math.min(now, next) : next;
    const { hidden } = this;
    const needsFrames = (needs & NEEDS_FRAMES) !== 0;

    const looks = (needs & NEEDS_WALL_CHECKS) !== 0 && !hidden;
    this.looksSince = looks ? Math.min(this.looksSince, now) : Infinity;

    let wakeAt = due;
    let planAt = looks
      ? now + Math.max(WALL_CHECK_MS, isReal ? 0 : (now - this.looksSince) * FAKE_LOOK_SHARE)
      : Infinity;
    const firesInFrames = isReal && !hidden;
    const near = due - now <= NEAR_MS;
    this.requestFrame((needsFrames && !hidden) || (near && firesInFrames));
    if (this.hasFrames) {
      if (firesInFrames && !this.stalled) wakeAt += GRACE_MS;
      if (firesInFrames && !near && !needsFrames) planAt = Math.min(planAt, due - LEAD_MS);
      // Work that stays due must not put off the timeout that wakes it, however often it is planned.
      if (due <= now) wakeAt = Math.min(wakeAt, this.timeoutWakeAt);
    } else if (needsFrames && !hidden) {
      if (this.tickAt < now - DEFAULT_FRAME_MS) this.tickAt = now + DEFAULT_FRAME_MS;
      wakeAt = Math.min(wakeAt, this.tickAt);
    }
    this.timeoutWakeAt = wakeAt;
    this.sleepUntil(Math.min(wakeAt, planAt), now);
    // A hidden tab gets a timeout once a second, which is too seldom for posts, and a chained one once a minute.
    const mayBeThrottled = this.timeoutAt < Infinity && !this.timeoutIsUnchained && isReal;
    if (hidden && (needs & NEEDS_PROMPT_WAKE || mayBeThrottled)) this.awaitsMessage ||= onMessageTask(this.onMessage);
    this.listen(due < Infinity || needsFrames, (needs & NEEDS_VISIBILITY) !== 0);
  }

  protected get hasFrames(): boolean {
    return typeof requestAnimationFrame === 'function' && !this.framesRefused;
  }

  protected requestFrame(wanted: boolean): void {
    if (wanted && this.hasFrames) {
      try {
        this.frame ??= requestAnimationFrame(this.onFrame);
      } catch {
        this.framesRefused = true;
      }
    } else if (this.frame !== undefined) {
      const { cancelAnimationFrame } = this.host;
      cancelAnimationFrame(this.frame);
      this.frame = undefined;
    }
  }

  /** Fake timers have come, gone or been cleared, so what was asked of the old ones may never be answered. Gives the time. */
  private askAgain(): number {
    const { frame, timeoutAt } = this;
    this.requestFrame(false);
    this.sleepUntil(Infinity, 0);
    this.host = readHost();
    this.plansExactly = !this.isReal;
    this.stalled = this.framesRefused = false;
    this.looksSince = Infinity;
    const now = this.read();
    this.requestFrame(frame !== undefined);
    this.sleepUntil(timeoutAt, now);
    return now;
  }

  /** A real timeout that will come too early is kept: it only plans again, which is cheaper than moving it each time. */
  private sleepUntil(time: number, now: number): void {
    if (time === this.timeoutAt || (time > this.timeoutAt && time < Infinity && this.isReal)) return;
    const { clearTimeout } = this.host;
    if (this.timeout !== undefined) clearTimeout(this.timeout);
    this.timeoutAt = time;
    this.timeoutIsUnchained = this.inMessageTask;
    this.timeout =
      time < Infinity
        ? setTimeout(this.onTimeout, clamp(Math.ceil(time - now - TOLERANCE), 0, MAX_TIMEOUT_MS))
        : undefined;
  }

  private listen(busy: boolean, watchesVisibility: boolean): void {
    if (this.listensForVisibility !== (busy || watchesVisibility)) {
      this.listensForVisibility = busy || watchesVisibility;
      this.toggle(page(), 'visibilitychange', this.listensForVisibility);
    }
    if (this.listensForPageShow !== busy) {
      this.listensForPageShow = busy;
      this.toggle(page()?.defaultView, 'pageshow', busy);
    }
  }

  private toggle(target: EventTarget | null | undefined, type: string, on: boolean): void {
    target?.[on ? 'addEventListener' : 'removeEventListener'](type, this.onVisibility);
  }

  private wake(isFrame: boolean, frameStart?: number): void {
    this.timeoutWakeAt = Infinity;
    this.client!.wake(isFrame && !this.hidden, frameStart);
  }

  protected readonly onFrame = (timestamp: number): void => {
    this.frame = undefined;
    this.stalled = false;
    // Some simulated frames have no timestamp, or one on another time base.
    const age = performance.now() - timestamp;
    this.wake(true, age > 0 && age < GRACE_MS ? timestamp + this.offset : undefined);
  };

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

  private readonly onVisibility = (): void => {
    this.client!.visibilityChanged();
  };
}

let shared: ClockCore | undefined;

/** The one frame clock of the page, made when first asked for. */
export function frameClock(): ClockCore {
  return (shared ??= new FrameClock());
}
