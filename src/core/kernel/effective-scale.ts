import type { Loop } from './loop.js';
import type { Scope } from './scope.js';

/** For the loop of a fixed step: the scope whose time makes it step. */
const drivers = /* @__PURE__ */ new WeakMap<Loop, Scope>();

export function setDriver(loop: Loop, driver: Scope): void {
  drivers.set(loop, driver);
}

/** How fast a scope's time passes, on average, beside its outermost clock's. It is 0 while paused. */
export function effectiveScale({ timeLine, loop }: Scope): number {
  const driver = drivers.get(loop);
  return timeLine.rate * (driver ? effectiveScale(driver) : 1);
}
