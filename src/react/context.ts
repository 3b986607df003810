'use client';

import { createContext, useContext } from 'react';
import { defaultScope } from '../core/runtime/roots.js';
import type { Scope } from '../core/runtime/scope.js';

export const ScopeContext = /* @__PURE__ */ createContext<Scope | undefined>(undefined);

export function useNearestScope(): Scope {
  return useContext(ScopeContext) ?? defaultScope();
}
