import type { Duration, RepeatOptions, Timer } from '../../core/index.js';
import { attempt, checkCallback, DEV, readPeriod, REPEAT_OPTIONS, repeatSettings } from '../../core/inner.js';
import { readGiven, timerKind } from '../lifecycle/timer-kind.js';
import { type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useRepeat';
const REPEAT = /* @__PURE__ */ timerKind(CALLER, DEV && [REPEAT_OPTIONS]);

/**
 * Calls the latest `callback` each period, without drift; by default for ever. A new period keeps the time
 * served, `null` means idle, and unmounting cancels.
 *
 * @example
 * useRepeat(({ signal }) => refresh(signal), '10s', { mode: 'gap', immediate: true });
 */
export function useRepeat(
  callback: (timer: Timer) => unknown,
  period: Duration | null | undefined,
  options?: HookOptions & RepeatOptions,
): Timer {
  return useHandle(
    REPEAT,
    options,
    attempt(() =>
      repeatSettings(CALLER, checkCallback(CALLER, callback), readGiven(readPeriod, CALLER, 'period', period), options),
    ),
  );
}
