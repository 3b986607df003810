import type { Buff, BuffOptions, Duration } from '../../core/index.js';
import {
  attempt,
  BUFF_OPTIONS,
  BuffCore,
  type BuffSettings,
  buffSettings,
  DEV,
  RUN_OPTIONS,
} from '../../core/inner.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HandleKind, type TimerHookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useBuff';
const HookBuff = /* @__PURE__ */ withLooseMethods(BuffCore, ['apply', 'remove']);

const BUFF: HandleKind<BuffCore, BuffSettings> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, BUFF_OPTIONS],
  create(scope, settings) {
    const buff = new HookBuff(scope);
    if (settings) buff.configure(settings);
    return buff;
  },
  configure: (buff, settings) => buff.configure(settings),
  reset: (buff) => buff.makeIdle(),
};

/**
 * Gives the component a buff, idle until applied. A new duration counts from the next `apply`, and a new `resetKey`
 * removes it. The handle is stable, and causes no render: give it to `<BuffIcon>` or `useTimerState`.
 *
 * @example
 * const poison = useBuff('6s', { maxStacks: 5, tick: '1s', onTick: (stacks) => hurt(2 * stacks) });
 */
export function useBuff(duration: Duration | null | undefined, options?: BuffOptions & TimerHookOptions): Buff {
  return useHandle(
    BUFF,
    options,
    attempt(() => (duration == null ? undefined : buffSettings(CALLER, duration, options))),
  );
}
