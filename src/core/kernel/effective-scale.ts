import type { Loop } from './loop.js';
import type { Scope } from './scope.js';

/** For the loop of a fixed step: the scope whose time makes it step, and how far the steps are behind that. */
const drivers = /* @__PURE__ */ new WeakMap<Loop, [driver: Scope, getTimeOwed: () => number]>();

export function setDriver(loop: Loop, driver: Scope, getTimeOwed: () => number): void {
  drivers.set(loop, [driver, getTimeOwed]);
}

/** How fast a scope's time passes, on average, beside its outermost clock's. It is 0 while paused. */
export function effectiveScale({ timeLine, loop }: Scope): number {
  const [driver] = drivers.get(loop) ?? [];
  return timeLine.rate * (driver ? effectiveScale(driver) : 1);
}

/** For a scope on a fixed step: how much of its time is in steps that have yet to be played out. */
export function timeOwedTo({ rate, loop }: Scope): number {
  const [, getTimeOwed] = drivers.get(loop) ?? [];
  return getTimeOwed ? rate * getTimeOwed() : 0;
}
