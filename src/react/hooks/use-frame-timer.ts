import { checkFrames } from '../../core/kinds/timer-settings.js';
import { frameLineOf } from '../../core/runtime/frame-line.js';
import type { FramesOptions, Timer } from '../../core/types/timer.js';
import type { HookOptions } from '../lifecycle/span-binding.js';
import { type TimerHook, useTimer } from '../lifecycle/timer-binding.js';

const FRAMES: TimerHook = {
  caller: 'useFrameTimer',
  times: 1,
  frameLineOf,
  readDelay: (frames) => checkFrames('useFrameTimer', frames),
  check: ({ times }, frames) => frames === undefined || checkFrames('useFrameTimer', frames, times),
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
