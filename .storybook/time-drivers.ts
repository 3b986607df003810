import { createManualClock, createScheduler, type Scheduler } from 'tickloom';
import type { Pace } from './toolbar-state.ts';

/** A story's root scheduler, and the means by which the toolbar steers it. */
export interface TimeDriver {
  readonly scheduler: Scheduler;
  /** Lets time flow at this pace. Gives a function that stops it. */
  drive(pace: Pace): () => void;
  /** Lets one frame pass, while paused. */
  step(pace: Pace): void;
}

const LABEL = 'story';
const FRAME_MS = 1000 / 60;
/** Stands in for frames in a hidden tab, where the browser may stretch it. */
const HIDDEN_TICK_MS = 250;

/**
 * Steers a manual clock, so a pause holds even an `independent` scope, and a step is exactly one frame. The speed is the
 * root scope's scale, and 0 during a pause, since CSS animations follow their scope and know nothing of its clock.
 */
export function createManualDriver(): TimeDriver {
  const clock = createManualClock();
  const scheduler = createScheduler({ clock, label: LABEL, getWallTime: Date.now });
  return {
    scheduler,
    drive({ paused, scale }) {
      const applyPace = (): void => scheduler.setTimeScale(paused ? 0 : scale);
      let last = performance.now();
      const tick = (): void => {
        const now = performance.now();
        applyPace();
        // `advance(0)` is no frame and takes no time, yet lets dates and posted work through.
        if (paused) clock.advance(0);
        else clock.step(now - last);
        last = now;
      };
      applyPace();
      const onFrame = (): void => {
        frame = requestAnimationFrame(onFrame);
        tick();
      };
      const followVisibility = (): void => {
        // The time up to now belongs to the visibility that is ending.
        if (clock.hidden !== document.hidden) tick();
        clock.hidden = document.hidden;
      };
      let frame = requestAnimationFrame(onFrame);
      const interval = setInterval(() => document.hidden && tick(), HIDDEN_TICK_MS);
      clock.hidden = document.hidden;
      document.addEventListener('visibilitychange', followVisibility);
      return () => {
        cancelAnimationFrame(frame);
        clearInterval(interval);
        document.removeEventListener('visibilitychange', followVisibility);
      };
    },
    step({ scale }) {
      // The scale stays until the next tick, so that CSS animations move a little too.
      scheduler.setTimeScale(scale);
      clock.step(FRAME_MS);
    },
  };
}

/**
 * Steers the root scope on the page's real frame clock. It is for stories that measure the library as apps run it, and
 * for those that save timers: a save must know of a pause or a scale, or its restore counts the wrong time away.
 */
export function createFrameDriver(): TimeDriver {
  const reason = 'toolbar';
  const scheduler = createScheduler({ label: LABEL });
  let stepping: AbortController | undefined;
  return {
    scheduler,
    drive({ paused, scale }) {
      scheduler.timeScale = scale;
      if (paused) scheduler.pause(reason);
      else scheduler.resume(reason);
      return () => stepping?.abort();
    },
    step() {
      stepping?.abort();
      stepping = new AbortController();
      scheduler.resume(reason);
      // Posted work comes after the frame's `everyFrame` callbacks, which a pause from the timer would skip.
      const hold = (): void => scheduler.post(() => scheduler.pause(reason));
      scheduler.frames(hold, 1, { signal: stepping.signal });
    },
  };
}
