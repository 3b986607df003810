// The phases of a wake, in the order in which they run.
export const WALL_PHASE = 0;
export const ADMIT_PHASE = 1;
export const TIMER_PHASE = 2;
export const FRAME_TIMER_PHASE = 3;
export const UPDATE_PHASE = 4;
export const POST_PHASE = 5;
export const CLOSING_PHASE = 6;

/** One part of a wake. A phase joins a loop when first used, so an app neither runs nor bundles the others. */
export interface Phase {
  /** What it needs of the clock just now: `NEEDS_` flags, or 0. */
  readonly needs: number;
  /** It must not throw. */
  run(isFrame: boolean): void;
  /** As in `ClockClient`. Only the timer phase has deadlines. */
  nextDue?(horizon: number): number;
}
