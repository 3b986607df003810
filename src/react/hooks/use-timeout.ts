import type { Timer } from '../../core/scheduler/types.js';
import { type Delay, readDelay } from '../../core/values/delay.js';
import type { HookOptions } from '../binding/handle-binding.js';
import { HookTimer, type TimerKind, useTimer } from '../binding/timer-binding.js';

export function timeoutKind(caller: string, argument: string): TimerKind {
  return {
    caller,
    create: (scope, callback) => new HookTimer(scope.timeLine, callback),
    read: (delay) => readDelay(caller, argument, delay),
  };
}

const TIMEOUT = /* @__PURE__ */ timeoutKind('useTimeout', 'delay');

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
  return useTimer(TIMEOUT, callback, delay, options);
}
