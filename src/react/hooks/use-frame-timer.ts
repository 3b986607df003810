import type { FramesOptions, Timer } from '../../core/index.js';
import { attempt, checkCallback, DEV, frameLineOf, FRAMES_OPTIONS, framesSettings } from '../../core/inner.js';
import { HookTimer, timerKind } from '../lifecycle/timer-kind.js';
import { type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useFrameTimer';
const FRAMES = /* @__PURE__ */ timerKind(CALLER, DEV && [FRAMES_OPTIONS], (scope) => {
  const timer = new HookTimer(scope);
  timer.setLine(frameLineOf(scope));
  return timer;
});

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
  return useHandle(
    FRAMES,
    options,
    attempt(() => framesSettings(CALLER, checkCallback(CALLER, callback), frames ?? undefined, options)),
  );
}
