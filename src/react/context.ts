'use client';

import * as React from 'react';
import { defaultScope, Scope, type WallReader } from '../core/inner.js';

// Read once, as in lifecycle/binding.ts.
const { createContext, useContext } = React;

export const ScopeContext = /* @__PURE__ */ createContext<Scope | undefined>(undefined);

export function useNearestScope(): Scope {
  return useContext(ScopeContext) ?? defaultScope();
}

/** For each scope, the one below it that its hooks with `realTime` share. */
const realTimeScopes = /* @__PURE__ */ new WeakMap<Scope, Scope>();

/** The scope for a hook that declares a timer or a cooldown. */
export function hookScope(nearest: Scope, options: { realTime?: boolean } | undefined): Scope {
  if (options?.realTime !== true) return nearest;
  if (!realTimeScopes.has(nearest))
    realTimeScopes.set(nearest, new Scope('', nearest.loop, nearest, { realTime: true }));
  return realTimeScopes.get(nearest)!;
}

export function useHookScope(options: { realTime?: boolean } | undefined): Scope {
  return hookScope(useNearestScope(), options);
}

/** The wall time by which a render reads dates. On a server it is the device's, since reading `getWallTime` may send a request. */
export function dateWallOf({ wall, loop }: Scope): WallReader {
  return globalThis.document ? wall : loop.host.deviceWall!;
}
