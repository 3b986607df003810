import type { RepeatMode } from '../types/timer.js';
import type { ParsedDelay } from '../values/delay.js';
import { Grid } from '../values/rounding.js';

/**
 * How a timer repeats. Plain timeouts and plain repeats share the two objects below, so each is one small object. A
 * timer makes its own when it first differs from those.
 */
export class Repetition extends Grid {
  mode: RepeatMode | undefined = undefined;
  immediate = false;
  onDone: (() => void) | undefined = undefined;
  /** How many periods the latest call stood for. */
  periods = 1;
  /** Whether the present run began with an immediate call. */
  beganAtOnce = false;
  /** Whether an `immediate` repeat is inside its callback, where a restart must not lead straight to another call. */
  inCall = false;

  constructor(
    public times: number,
    /** Made by `repeat`, and so never given a date or a period of 0. */
    public periodic: boolean,
    /** Of later periods and runs. Undefined in the shared objects, whose timers' delay is their `length`. */
    public delay?: ParsedDelay,
  ) {
    super();
  }
}

export const ONCE: Readonly<Repetition> = /* @__PURE__ */ new Repetition(1, false);
export const FOREVER: Readonly<Repetition> = /* @__PURE__ */ new Repetition(Infinity, true);
