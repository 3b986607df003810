import type { EveryFrameOptions, Timer } from '../../core/index.js';
import {
  attempt,
  DEV,
  EVERY_FRAME_OPTIONS,
  EveryFrame,
  type EveryFrameSettings,
  everyFrameSettings,
  RUN_OPTIONS,
  START_OPTIONS,
} from '../../core/inner.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HandleKind, type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useEveryFrame';
const HookEveryFrame = /* @__PURE__ */ withLooseMethods(EveryFrame);

const EVERY_FRAME: HandleKind<EveryFrame, EveryFrameSettings> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, START_OPTIONS, EVERY_FRAME_OPTIONS],
  create: (scope) => new HookEveryFrame(scope),
  configure: (timer, settings, last) => timer.configure(settings, last),
};

/**
 * Calls the latest `callback` in each frame, with the scope time since the last call, at most `maxDelta`.
 *
 * @example
 * useEveryFrame((delta) => ship.move(speed * delta));
 */
export function useEveryFrame(callback: (delta: number) => void, options?: HookOptions & EveryFrameOptions): Timer {
  return useHandle(
    EVERY_FRAME,
    options,
    attempt(() => everyFrameSettings(CALLER, callback, options)),
  );
}
