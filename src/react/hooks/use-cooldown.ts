import type { Cooldown, CooldownOptions, Duration } from '../../core/index.js';
import {
  attempt,
  COOLDOWN_OPTIONS,
  CooldownCore,
  type CooldownSettings,
  cooldownSettings,
  DEV,
} from '../../core/inner.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HandleKind, type TimerHookOptions, useHandle } from '../lifecycle/use-handle.js';

const HookCooldown = /* @__PURE__ */ withLooseMethods(CooldownCore, ['trigger', 'reset', 'dispose']);

export function cooldownKind(caller: string): HandleKind<CooldownCore, CooldownSettings> {
  return {
    caller,
    options: DEV && [COOLDOWN_OPTIONS],
    create(scope, settings) {
      const cooldown = new HookCooldown(scope);
      if (settings) cooldown.preview(settings);
      return cooldown;
    },
    configure: (cooldown, settings, last) => cooldown.applySettings(settings, last),
    reset: (cooldown) => cooldown.reset(),
    // It keeps counting while hidden, and only `onReady` waits.
    setShown(cooldown, shown, mayBeUnmounting) {
      cooldown.readiness.setHeld(!shown);
      cooldown.setHeld(mayBeUnmounting);
    },
  };
}

const CALLER = 'useCooldown';
const COOLDOWN = /* @__PURE__ */ cooldownKind(CALLER);

/**
 * Gives the component a cooldown, full at first. A new duration keeps the time served, and a new `resetKey` fills
 * it. The handle is stable, and causes no render: give it to `<CooldownButton>` or `useTimerState`.
 *
 * @example
 * const dash = useCooldown('8s', { maxCharges: 2, shared: [globalCooldown] });
 */
export function useCooldown(
  duration: Duration | null | undefined,
  options?: CooldownOptions & TimerHookOptions,
): Cooldown {
  return useHandle(
    COOLDOWN,
    options,
    attempt(() => (duration == null ? undefined : cooldownSettings(CALLER, duration, options))),
  );
}
