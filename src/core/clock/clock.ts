import { DEV } from '../values/development.js';
import { refuse } from '../values/errors.js';

/** A source of time and wakes. Only this library makes one: see `createManualClock`. */
export interface Clock {
  /** For the compiler alone. */
  readonly '~tickloom': 'clock';
}

// What a client may need of its clock, besides a wake at its next deadline. They are flags, to be combined with `|`.
/** Something is due already, and waits for whichever wake comes next. */
export const NEEDS_WAKE = 1;
/** That wake should not be throttled while the page is hidden. */
export const NEEDS_PROMPT_WAKE = 2;
export const NEEDS_FRAMES = 4;
/** A call of `checkWallTime` now and then. */
export const NEEDS_WALL_CHECKS = 8;
/** A call of `visibilityChanged`, even while nothing is scheduled. */
export const NEEDS_VISIBILITY = 16;

/** What a clock wakes. The clock asks; the client only says, through `plan`, that the answers may have changed. */
export interface ClockClient {
  readonly needs: number;
  /** The next deadline in clock time, or Infinity. */
  readonly nextDue: number;
  /** @param frameStart The clock's time when the frame began, if the host says. */
  wake(isFrame: boolean, frameStart?: number): void;
  /** Lets it notice a jump of the wall clock, which may move its next deadline. It then calls `plan`. */
  checkWallTime(): void;
  visibilityChanged(): void;
}

/** How often a visible page checks the wall clock, leaving room to act on a jump within a second. */
export const WALL_CHECK_MS = 900;
export const DEFAULT_FRAME_MS = 1000 / 60;

export abstract class ClockCore implements Clock {
  declare readonly '~tickloom': 'clock';
  client: ClockClient | undefined = undefined;

  abstract readonly hidden: boolean;
  abstract readonly wallTime: number;

  /** Milliseconds that never run backwards. */
  abstract read(): number;

  /**
   * Arranges the next wake to suit what the client needs now.
   *
   * @param isOnlyLater All that has changed is that the next deadline is a later one, so the old plan would do no harm.
   */
  abstract plan(isOnlyLater?: boolean): void;
}

export function checkClock(caller: string, clock: Clock): ClockCore {
  return clock instanceof ClockCore ? clock : refuse(caller, 'clock', DEV && 'a tickloom clock', clock, false);
}
