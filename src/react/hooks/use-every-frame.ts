import { EveryFrame, readFrameSettings } from '../../core/scheduler/every-frame.js';
import type { EveryFrameOptions, Timer } from '../../core/scheduler/types.js';
import type { HookOptions } from '../binding/handle-binding.js';
import { withLooseMethods } from '../binding/loose-methods.js';
import { type TimerKind, useTimer } from '../binding/timer-binding.js';

const HookEveryFrame = /* @__PURE__ */ withLooseMethods(EveryFrame);

const EVERY_FRAME: TimerKind = {
  caller: 'useEveryFrame',
  create: (scope, callback) => new HookEveryFrame(scope.timeLine, callback),
  read: () => Infinity,
  configure: (timer: EveryFrame, options) => timer.configure(readFrameSettings('useEveryFrame', options)),
};

/**
 * Calls the latest `callback` in each frame, with the scope time since the last call, at most `maxDelta`.
 *
 * @example
 * useEveryFrame((delta) => ship.move(speed * delta));
 */
export function useEveryFrame(callback: (delta: number) => void, options?: HookOptions & EveryFrameOptions): Timer {
  return useTimer(EVERY_FRAME, callback, Infinity, options);
}
