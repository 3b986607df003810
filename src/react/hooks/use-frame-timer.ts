import { checkFrames } from '../../core/scheduler/timer-settings.js';
import type { FramesOptions, Timer } from '../../core/scheduler/types.js';
import type { HookOptions } from '../binding/handle-binding.js';
import { HookTimer, type TimerKind, useTimer } from '../binding/timer-binding.js';

const FRAMES: TimerKind = {
  caller: 'useFrameTimer',
  times: 1,
  create: (scope, callback) => new HookTimer(scope.frameLine, callback),
  read: (frames, { times }) => checkFrames('useFrameTimer', frames, times),
};

/**
 * Calls the latest `callback` after a number of drawn frames; by default once. A new count starts afresh, `null`
 * means idle, and unmounting cancels.
 *
 * @example
 * useFrameTimer(nextSprite, 8, { times: Infinity });
 */
export function useFrameTimer(
  callback: (timer: Timer) => void,
  frames: number | null | undefined,
  options?: HookOptions & FramesOptions,
): Timer {
  return useTimer(FRAMES, callback, frames, options);
}
