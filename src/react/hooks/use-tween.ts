import { type Tween, TweenCore, type TweenOptions } from '../../core/kinds/tween.js';
import { type AnyValue, readValue, sameValue, type TweenValue, type Widened } from '../../core/kinds/tween-value.js';
import type { Scope } from '../../core/runtime/scope.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HookOptions, SpanBinding } from '../lifecycle/span-binding.js';

const CALLER = 'useTween';
const HookTween = /* @__PURE__ */ withLooseMethods(TweenCore, ['cancel', 'pause', 'resume']);

interface TweenArgs<Value> {
  target: unknown;
  options: (TweenOptions<Value> & Pick<HookOptions, 'paused' | 'realTime'>) | undefined;
}

function firstValue(target: unknown): AnyValue | undefined {
  try {
    return readValue(CALLER, 'target', target);
  } catch {
    // The commit reports it.
    return undefined;
  }
}

class TweenBinding<Value> extends SpanBinding<TweenArgs<Value>, TweenCore<Value>> {
  /** The last good target. The handle moves only when that changes, so `to` and `set` hold until then. */
  private target: AnyValue | undefined;

  constructor(scope: Scope, { target, options }: TweenArgs<Value>) {
    const first = firstValue(target);
    super(CALLER, new HookTween<Value>(scope, first ?? 0));
    this.target = first;
    try {
      this.handle.configure(CALLER, options);
    } catch {
      // The commit reports it.
    }
    this.firstDuration = this.handle.duration;
  }

  startAsAtMount(): void {
    this.handle.jumpTo(this.target ?? 0);
  }

  protected update({ target, options }: TweenArgs<Value>): void {
    const { handle } = this;
    this.applyCommon(options ?? {});
    handle.configure(CALLER, options);
    const next = readValue(CALLER, 'target', target, this.target);
    handle.setDisabled(false);
    if (this.target === undefined) handle.jumpTo(next);
    else if (!this.applied ? !sameValue(next, handle.value as AnyValue) : !sameValue(next, this.target))
      void handle.to(next as Value);
    this.target = next;
    this.applied = options ?? {};
  }
}

/**
 * Gives a value that begins at its first target, and moves to each new one in scope time. It causes no render: draw it
 * in `onUpdate`, or with `useTimerPaint`.
 *
 * @example
 * useTween(health, { onUpdate: (shown) => (bar.current!.style.width = `${shown}%`) });
 */
export function useTween<Value extends TweenValue<Value>>(
  target: Value,
  options?: TweenOptions<Widened<Value>> & Pick<HookOptions, 'paused' | 'realTime'>,
): Tween<Widened<Value>> {
  const scope = useHookScope(options);
  const args: TweenArgs<Widened<Value>> = { target, options };
  return useBinding(() => new TweenBinding(scope, args), args).handle;
}
