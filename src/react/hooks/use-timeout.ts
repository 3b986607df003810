import type { Delay, Timer } from '../../core/index.js';
import { attempt, checkCallback, DEV, readDelay, timeoutSettings } from '../../core/inner.js';
import { dateWallOf, useNearestScope } from '../context.js';
import { timerKind } from '../lifecycle/timer-kind.js';
import { type HookOptions, useHandle } from '../lifecycle/use-handle.js';
import { useMovingDateCheck } from '../lifecycle/use-moving-date-check.js';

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
  const wall = dateWallOf(useNearestScope());
  const settings = attempt(() =>
    timeoutSettings(
      checkCallback(CALLER, callback),
      delay == null ? undefined : readDelay(CALLER, 'delay', delay, wall),
    ),
  );
  const timer = useHandle(TIMEOUT, options, settings);
  // eslint-disable-next-line react-hooks/rules-of-hooks -- `DEV` never changes
  if (DEV) useMovingDateCheck(CALLER, timer, settings);
  return timer;
}
