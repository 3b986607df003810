import type { Schedule, When } from '../../core/index.js';
import {
  attempt,
  DEV,
  RUN_OPTIONS,
  ScheduleCore,
  type ScheduleSettings,
  scheduleSettings,
  START_OPTIONS,
} from '../../core/inner.js';
import { dateWallOf, useNearestScope } from '../context.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HandleKind, type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useSchedule';
const HookSchedule = /* @__PURE__ */ withLooseMethods(ScheduleCore);

const SCHEDULE: HandleKind<ScheduleCore, ScheduleSettings> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, START_OPTIONS],
  create: (scope) => new HookSchedule(scope),
  configure: (schedule, settings) => schedule.configure(settings),
};

/**
 * Calls the latest `callback` at each date of a schedule: once for any that it missed, and never twice for one. `when`
 * may be written inline, and `null` means idle.
 *
 * @example
 * useSchedule(resetQuests, (after) => new Date(after).setHours(24, 0, 0, 0)); // Local midnight
 */
export function useSchedule(
  callback: (date: Date) => unknown,
  when: When | null | undefined,
  options?: HookOptions,
): Schedule {
  const wall = dateWallOf(useNearestScope());
  return useHandle(
    SCHEDULE,
    options,
    attempt(() => (when == null ? undefined : scheduleSettings(CALLER, callback, when, wall))),
  );
}
