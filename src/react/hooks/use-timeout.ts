import type { Delay, Timer } from '../../core/index.js';
import { attempt, checkCallback, readDelay, timeoutSettings } from '../../core/inner.js';
import { readGiven, timerKind } from '../lifecycle/timer-kind.js';
import { type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useTimeout';
const TIMEOUT = /* @__PURE__ */ timerKind(CALLER, false);

/**
 * Calls the latest `callback` once, after a duration or at a date. A new delay starts afresh, `null` means idle,
 * and unmounting cancels. The handle is stable, and causes no render.
 *
 * @example
 * const timer = useTimeout(close, '5s', { paused: isHovered });
 */
export function useTimeout(
  callback: (timer: Timer) => void,
  delay: Delay | null | undefined,
  options?: HookOptions,
): Timer {
  return useHandle(
    TIMEOUT,
    options,
    attempt(() => timeoutSettings(checkCallback(CALLER, callback), readGiven(readDelay, CALLER, 'delay', delay))),
  );
}
