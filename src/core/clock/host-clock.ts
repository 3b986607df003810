import { DEV } from '../values/development.js';
import type { ClockCore } from './clock.js';
import { withFakeTimers } from './fake-timers.js';
import { FrameClock } from './frame-clock.js';

let Type: typeof FrameClock | undefined;
let pageClock: ClockCore | undefined;

/**
 * The clock of a scheduler that is given none. A page has one. Where there is no document each call makes a new one,
 * since a server ties a timeout to the request that set it.
 */
export function hostClock(): ClockCore {
  Type ??= DEV ? withFakeTimers(FrameClock) : FrameClock;
  return globalThis.document ? (pageClock ??= new Type()) : new Type();
}
