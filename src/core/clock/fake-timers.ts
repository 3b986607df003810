import { NEEDS_WALL_CHECKS } from './clock.js';
import type { FrameClock } from './frame-clock.js';

/** Checks of the wall clock are at least this share of the wait so far apart, so that `runAllTimers` ends. */
const WALL_CHECK_SHARE = 0.002;

/** The fake timers of Vitest and Jest mark each function that they replace with their clock. */
type Marked = { clock?: { timers?: unknown } };

/** It tries two functions, since a test's spy on one of them hides the mark. */
function fakeClock(): Marked['clock'] {
  return (setTimeout as Marked).clock ?? (clearInterval as Marked).clock;
}

/** The mock timers of `node:test` move `Date`, and leave `performance` real. */
function isDateMocked(): boolean {
  return 'isMock' in Date && !fakeClock();
}

/** A value that changes when the host forgets its timeouts: fake timers come or go, or `clearAllTimers` makes a new list. */
function hostTimers(): unknown {
  return fakeClock()?.timers ?? setTimeout;
}

function readHost(): Pick<typeof globalThis, 'clearTimeout' | 'requestAnimationFrame' | 'cancelAnimationFrame'> & {
  timers: unknown;
} {
  const { clearTimeout, requestAnimationFrame, cancelAnimationFrame } = globalThis;
  return { clearTimeout, requestAnimationFrame, cancelAnimationFrame, timers: hostTimers() };
}

/**
 * For development: a frame clock that goes on when a test swaps the host's timers. Under fake ones, its timeout falls on
 * each deadline itself, since a test may run just the next timeout, and frames come only for what counts them.
 */
export function withFakeTimers(Base: typeof FrameClock): typeof FrameClock {
  return class extends Base {
    private host = readHost();
    private latest = 0;
    /** Keeps its time from running backwards, as `performance.now()` may when fake timers come or go. */
    private offset = 0;
    private checksWallSince = Infinity;

    private get isFaked(): boolean {
      return !!fakeClock() || isDateMocked();
    }

    override get firesInFrames(): boolean {
      return super.firesInFrames && !this.isFaked;
    }

    override get wallCheckMs(): number {
      this.checksWallSince = Math.min(this.checksWallSince, this.latest);
      return Math.max(super.wallCheckMs, this.isFaked ? (this.latest - this.checksWallSince) * WALL_CHECK_SHARE : 0);
    }

    override read(): number {
      const { timers, requestAnimationFrame } = this.host;
      if (timers !== hostTimers() || requestAnimationFrame !== globalThis.requestAnimationFrame) return this.askAgain();
      const time = this.readHostTime() + this.offset;
      // A mock that gives no number does neither, so time stands still until it gives one.
      if (time < this.latest) this.offset += this.latest - time;
      else if (time > this.latest) this.latest = time;
      return this.latest;
    }

    override plan(isOnlyLater?: boolean): void {
      if (!(this.client!.needs & NEEDS_WALL_CHECKS) || this.hidden) this.checksWallSince = Infinity;
      super.plan(isOnlyLater && !this.isFaked);
    }

    override mayBeThrottled(): boolean {
      return super.mayBeThrottled() && !this.isFaked;
    }

    override sleepUntil(time: number, now: number): void {
      if (time > this.timeoutAt && this.isFaked) super.sleepUntil(Infinity, now);
      super.sleepUntil(time, now);
    }

    override onFrame(timestamp: number): void {
      super.onFrame(timestamp + this.offset);
    }

    private readHostTime(): number {
      return isDateMocked() ? Date.now() : performance.now();
    }

    /** What was asked of the old timers may never be answered. Gives the time. */
    private askAgain(): number {
      const { frame, timeout, timeoutAt } = this;
      const { cancelAnimationFrame, clearTimeout } = this.host;
      if (frame !== undefined) cancelAnimationFrame(frame);
      if (timeout !== undefined) clearTimeout(timeout);
      this.frame = this.timeout = undefined;
      this.timeoutAt = this.checksWallSince = Infinity;
      this.stalled = this.framesRefused = false;
      this.host = readHost();
      // A date is far ahead of any other clock, and that is no time that has passed.
      if (isDateMocked()) this.offset = this.latest - Date.now();
      const now = this.read();
      this.requestFrame(frame !== undefined);
      this.sleepUntil(timeoutAt, now);
      return now;
    }
  };
}
