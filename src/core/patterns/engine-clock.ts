import { type Clock, ClockCore, NEEDS_PROMPT_WAKE, NEEDS_WAKE } from '../clock/clock.js';
import { withFakeTimers } from '../clock/fake-timers.js';
import { FrameClock } from '../clock/frame-clock.js';
import { Alarm } from '../kernel/alarm.js';
import { Loop, loopOf } from '../kernel/loop.js';
import { post } from '../kernel/post-phase.js';
import { steadyScope } from '../kernel/roots.js';
import { DEV } from '../values/development.js';
import { readFiniteDuration } from '../values/duration.js';
import { Grid } from '../values/rounding.js';

/** A clock that a game engine's own loop drives. */
export interface EngineClock extends Clock {
  /** One frame, `deltaMs` after the last. Call it first thing in the engine's update. */
  step(deltaMs: number): void;
}

/** The host's time, whose frames are the engine's steps. Where those stop, timeouts stand in, as on any frame clock. */
class EngineHostClock extends FrameClock {
  override get hasFrames(): boolean {
    return true;
  }

  override requestFrame(): void {
    // The engine decides when to draw.
  }
}

/** Calls a clock's method on each change of visibility, without keeping the clock alive. */
function watchVisibility(clock: WeakRef<SteppedClock>): void {
  const page = globalThis.document;
  const listener = (): void => {
    if (clock.deref()) clock.deref()!.onVisibilityChange();
    else page.removeEventListener('visibilitychange', listener);
  };
  page?.addEventListener('visibilitychange', listener);
}

class SteppedClock extends ClockCore implements EngineClock {
  private readonly host = new (DEV ? withFakeTimers(EngineHostClock) : EngineHostClock)();
  private readonly hostLoop = loopOf(this.host);
  private readonly loop = new Loop(this, this.hostLoop);
  private readonly steps = new Grid();
  private readonly alarm = new Alarm(() => this.wakeHidden());
  private time = 0;
  /** The host's time when the page was hidden. Undefined while it is visible. */
  private hiddenAt = this.host.hidden ? this.host.read() : undefined;
  /** Hidden time since the last step. It has been counted, and the engine may count it again in its next delta. */
  private counted = 0;
  private awaitsPost = false;

  constructor() {
    super();
    this.client = this.loop;
    watchVisibility(new WeakRef(this));
  }

  get hidden(): boolean {
    return this.hiddenAt !== undefined;
  }

  get wallTime(): number {
    return this.host.wallTime;
  }

  read(): number {
    return this.hiddenAt === undefined ? this.time : this.time + (this.host.read() - this.hiddenAt);
  }

  readonly step = (deltaMs: number): void => {
    const delta = readFiniteDuration('step', 'deltaMs', deltaMs);
    if (this.loop.waking || this.hostLoop.waking) {
      throw new TypeError('step: the clock cannot be moved from inside one of its callbacks');
    }
    // Some engines step on in a hidden page, whose time is the host's.
    if (this.hiddenAt !== undefined) {
      this.time = this.read();
      this.hiddenAt = this.host.read();
    } else {
      this.time = this.steps.next(this.time, Math.max(0, delta - this.counted));
    }
    this.counted = 0;
    this.host.onFrame(NaN);
    this.loop.wake(!this.hidden);
  };

  plan(): void {
    if (!this.hidden) return this.alarm.clear();
    const { needs } = this.loop;
    const now = this.read();
    const delay = needs & NEEDS_WAKE ? 0 : this.loop.nextDue - now;
    this.alarm.set(steadyScope(this.hostLoop).timeLine, delay);
    if (!(needs & NEEDS_PROMPT_WAKE) || this.awaitsPost) return;
    this.awaitsPost = true;
    post(this.hostLoop, () => this.wakeHidden());
  }

  onVisibilityChange(): void {
    const time = this.read();
    this.counted += time - this.time;
    this.time = time;
    this.hiddenAt = this.host.hidden ? this.host.read() : undefined;
    this.loop.visibilityChanged();
  }

  private wakeHidden(): void {
    this.awaitsPost = false;
    if (this.hidden) this.loop.wake(false);
  }
}

/**
 * Makes a clock whose frames and time come from a game engine. While the page is hidden it runs on timeouts. Dates and
 * `realTime` scopes keep to the host's time, whatever the engine's speed.
 *
 * @example
 * const clock = createEngineClock();
 * const world = createScheduler({ clock });
 * app.ticker.add(({ deltaMS }) => clock.step(deltaMS));
 */
export function createEngineClock(): EngineClock {
  return new SteppedClock();
}
