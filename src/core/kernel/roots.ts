import { checkClock, type Clock } from '../clock/clock.js';
import { hostClock } from '../clock/host-clock.js';
import type { Scheduler } from '../types/scheduler.js';
import { DEV } from '../values/development.js';
import { refuse } from '../values/errors.js';
import { type Loop, loopOf } from './loop.js';
import { Scope } from './scope.js';
import type { Timeline } from './timeline.js';

export function loopFor(caller: string, clock?: Clock): Loop {
  return loopOf(clock == null ? hostClock() : checkClock(caller, clock));
}

/** The scope behind a scheduler. It does not test for the scheduler's class, which an app that only uses hooks need not bundle. */
export function checkScheduler(caller: string, scheduler: Scheduler): Scope {
  const core = (scheduler as { core?: unknown } | null | undefined)?.core;
  return core instanceof Scope ? core : refuse(caller, 'scheduler', DEV && 'a tickloom scheduler', scheduler, false);
}

let fallback: Scope | undefined;

/** The scope of hooks outside any provider, and of pools that are given no scheduler. */
export function defaultScope(): Scope {
  if (!fallback || fallback.disposed) fallback = new Scope('', loopFor('')).open();
  return fallback;
}

const steadyScopes = /* @__PURE__ */ new WeakMap<Loop, Scope>();

/** A scope out of users' reach, whose time and frames never pause or scale. */
export function steadyScope(loop: Loop): Scope {
  let scope = steadyScopes.get(loop);
  if (!scope) steadyScopes.set(loop, (scope = new Scope('', loop).open()));
  return scope;
}

/** Time that no pause, scale, `clear()` or game engine reaches, as befits waiting for a server or a person. */
export function steadyLine({ loop }: Scope): Timeline {
  return steadyScope(loop.host).timeLine;
}
