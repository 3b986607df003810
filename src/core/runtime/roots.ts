import { type Clock, checkClock } from '../clock/clock.js';
import { frameClock } from '../clock/frame-clock.js';
import { refuse } from '../values/errors.js';
import { type Loop, loopOf } from './loop.js';
import { Scope } from './scope.js';
import type { Scheduler } from '../types/scheduler.js';

export function loopFor(caller: string, clock?: Clock): Loop {
  return loopOf(checkClock(caller, clock ?? frameClock()));
}

/** The scope behind a scheduler. It does not test for the scheduler's class, which an app that only uses hooks need not bundle. */
export function checkScheduler(caller: string, scheduler: Scheduler): Scope {
  const core = (scheduler as { core?: unknown } | null | undefined)?.core;
  return core instanceof Scope ? core : refuse(caller, 'scheduler', 'a tickloom scheduler', scheduler, false);
}

let fallback: Scope | undefined;

/** The scope of hooks outside any provider, and of pools that are given no scheduler. */
export function defaultScope(): Scope {
  if (!fallback || fallback.disposed) fallback = new Scope('', loopFor('')).open();
  return fallback;
}

const steadyScopes = /* @__PURE__ */ new WeakMap<Loop, Scope>();

/** A scope out of users' reach, whose time and frames never pause or scale. */
export function steadyScope(loop = loopFor('')): Scope {
  let scope = steadyScopes.get(loop);
  if (!scope) steadyScopes.set(loop, (scope = new Scope('', loop).open()));
  return scope;
}
