'use client';

import { createContext, useContext } from 'react';
import { defaultScheduler, type SchedulerCore } from '../core/scheduler/scheduler.js';

export const SchedulerContext = /* @__PURE__ */ createContext<SchedulerCore | undefined>(undefined);

export function useSchedulerCore(): SchedulerCore {
  return useContext(SchedulerContext) ?? defaultScheduler();
}
