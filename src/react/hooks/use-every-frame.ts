import { EveryFrame } from '../../core/kinds/every-frame.js';
import type { EveryFrameOptions, Timer } from '../../core/types/timer.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { CallbackBinding } from '../lifecycle/run-binding.js';
import type { HookOptions } from '../lifecycle/span-binding.js';

const HookEveryFrame = /* @__PURE__ */ withLooseMethods(EveryFrame);

class EveryFrameBinding extends CallbackBinding<EveryFrame> {
  override firstDuration = Infinity;

  protected override configure(options: EveryFrameOptions): boolean {
    this.handle.configure(this.caller, options);
    this.handle.setDisabled(false);
    return false;
  }
}

/**
 * Calls the latest `callback` in each frame, with the scope time since the last call, at most `maxDelta`.
 *
 * @example
 * useEveryFrame((delta) => ship.move(speed * delta));
 */
export function useEveryFrame(callback: (delta: number) => void, options?: HookOptions & EveryFrameOptions): Timer {
  const scope = useHookScope(options);
  const create = (): EveryFrameBinding => new EveryFrameBinding('useEveryFrame', new HookEveryFrame(scope, callback));
  return useBinding(create, { callback, options }).handle;
}
