import { type Schedule, ScheduleCore, type When } from '../../core/kinds/schedule.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type CallbackArgs, CallbackBinding } from '../lifecycle/run-binding.js';
import type { HookOptions } from '../lifecycle/span-binding.js';

const HookSchedule = /* @__PURE__ */ withLooseMethods(ScheduleCore);

interface ScheduleArgs extends CallbackArgs<ScheduleCore['callback']> {
  when: When | null | undefined;
}

class ScheduleBinding extends CallbackBinding<ScheduleCore, ScheduleArgs> {
  protected override configure(_options: HookOptions, { when }: ScheduleArgs): boolean {
    const { handle } = this;
    if (when == null) {
      this.disable();
      return true;
    }
    const changed = handle.setWhen(this.caller, when) || handle.disabled;
    handle.setDisabled(false);
    return changed;
  }
}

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
  const scope = useHookScope(options);
  const create = (): ScheduleBinding => new ScheduleBinding('useSchedule', new HookSchedule(scope, callback));
  return useBinding(create, { callback, when, options }).handle;
}
