import { refuse } from '../values/errors.js';

declare const clockBrand: unique symbol;

/** A source of time and wakes. Only this library makes one: see `createManualClock`. */
export interface Clock {
  readonly [clockBrand]: true;
}

/** What a clock wakes. The clock asks; the client only says, through `plan`, that the answers may have changed. */
export interface ClockClient {
  /** Something is due already, and waits for whichever wake comes next. */
  readonly hasBacklog: boolean;
  /** Part of the backlog is work that should not crawl while the page is hidden. */
  readonly hasUrgentPosts: boolean;
  readonly needsFrames: boolean;
  /** A date is pending, so the wall clock needs a look now and then. */
  readonly watchesWall: boolean;
  readonly watchesVisibility: boolean;
  /** The next deadline in clock time, or Infinity. Past `horizon` the answer may be too early. */
  nextDue(horizon: number): number;
  wake(isFrame: boolean): void;
  visibilityChanged(): void;
}

/** How often a visible page looks at the wall clock, leaving room to act on a jump within a second. */
export const WALL_LOOK_MS = 900;
export const DEFAULT_FRAME_MS = 1000 / 60;

export abstract class ClockCore implements Clock {
  declare readonly [clockBrand]: true;
  client: ClockClient | undefined = undefined;

  abstract readonly hidden: boolean;
  abstract readonly wallTime: number;

  /** Milliseconds that never run backwards. */
  abstract read(): number;

  /** Arranges the next wake to suit what the client needs now. */
  abstract plan(): void;
}

export function checkClock(caller: string, clock: Clock): ClockCore {
  return clock instanceof ClockCore ? clock : refuse(caller, 'clock', 'a tickloom clock', clock, false);
}
