import type { Loop } from './loop.js';
import { Scope } from './scope.js';

const scopes = /* @__PURE__ */ new WeakMap<Loop, Scope>();

/** A scope out of users' reach, whose time and frames never pause or scale. */
export function steadyScope(loop: Loop): Scope {
  let scope = scopes.get(loop);
  if (!scope) scopes.set(loop, (scope = new Scope('steadyScope', loop, undefined, undefined).open()));
  return scope;
}
