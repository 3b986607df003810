'use client';

import * as React from 'react';
import { defaultScope } from '../core/runtime/roots.js';
import type { Scope } from '../core/runtime/scope.js';

// Read once, as in lifecycle/binding.ts.
const { createContext, useContext } = React;

export const ScopeContext = /* @__PURE__ */ createContext<Scope | undefined>(undefined);

export function useNearestScope(): Scope {
  return useContext(ScopeContext) ?? defaultScope();
}
