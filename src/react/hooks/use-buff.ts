import { type Buff, BuffCore, type BuffOptions } from '../../core/kinds/buff.js';
import type { Scope } from '../../core/runtime/scope.js';
import type { Duration } from '../../core/values/duration.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HookOptions, SpanBinding } from '../lifecycle/span-binding.js';

const CALLER = 'useBuff';
const HookBuff = /* @__PURE__ */ withLooseMethods(BuffCore, ['apply', 'remove']);

interface BuffArgs {
  duration: Duration | null | undefined;
  options: (BuffOptions & Pick<HookOptions, 'paused' | 'resetKey' | 'realTime'>) | undefined;
}

class BuffBinding extends SpanBinding<BuffArgs, BuffCore> {
  constructor(scope: Scope, { duration, options }: BuffArgs) {
    super(CALLER, new HookBuff(scope));
    try {
      // So that the first render, and the server's, can show the duration in full.
      this.handle.configure(CALLER, duration ?? 0, options);
    } catch {
      // The commit reports it.
    }
    this.firstDuration = this.handle.duration;
  }

  startAsAtMount(): void {
    this.handle.reset();
  }

  protected update({ duration, options }: BuffArgs): void {
    const { handle, applied } = this;
    this.applyCommon(options ?? {});
    handle.configure(CALLER, duration ?? 0, options);
    if (duration == null) return this.disable();
    handle.setDisabled(false);
    if (applied && !Object.is(options?.resetKey, applied.resetKey)) handle.reset();
    this.applied = options ?? {};
  }
}

/**
 * Gives the component a buff, idle until applied. A new duration counts from the next `apply`, and a new `resetKey`
 * removes it. The handle is stable, and causes no render: give it to `<BuffIcon>` or `useTimerState`.
 *
 * @example
 * const poison = useBuff('6s', { maxStacks: 5, tick: '1s', onTick: (stacks) => hurt(2 * stacks) });
 */
export function useBuff(
  duration: Duration | null | undefined,
  options?: BuffOptions & Pick<HookOptions, 'paused' | 'resetKey' | 'realTime'>,
): Buff {
  const scope = useHookScope(options);
  const args = { duration, options };
  return useBinding(() => new BuffBinding(scope, args), args).handle;
}
