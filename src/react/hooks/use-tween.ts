import type { Tween, TweenOptions, TweenValue, Widened } from '../../core/index.js';
import {
  type AnyValue,
  attempt,
  DEV,
  readValue,
  RUN_OPTIONS,
  sameValue,
  TWEEN_OPTIONS,
  TweenCore,
  type TweenSettings,
  tweenSettings,
} from '../../core/inner.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HandleKind, type TimerHookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useTween';
const HookTween = /* @__PURE__ */ withLooseMethods(TweenCore, ['cancel']);

type Settings = TweenSettings<never> & { target: AnyValue };

/** Its handle moves only when the target changes, so `to` and `set` hold until then. */
const TWEEN: HandleKind<TweenCore<never>, Settings> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, TWEEN_OPTIONS],
  create(scope, settings) {
    const tween = new HookTween<never>(scope, settings?.target ?? 0);
    if (settings) tween.configure(settings);
    else blank.add(tween);
    return tween;
  },
  configure(tween, settings, last) {
    tween.configure(settings);
    if (blank.delete(tween)) return tween.jumpTo(settings.target);
    const target = readValue(CALLER, 'target', settings.target, tween.value);
    if (!sameValue(target, last?.target ?? tween.value)) void tween.to(target as never);
  },
  reset: (tween, { target }) => tween.jumpTo(target),
};

/** Those that have yet to get a good target, and will begin at it. */
const blank = /* @__PURE__ */ new WeakSet<object>();

/**
 * Gives a value that begins at its first target, and moves to each new one in scope time. A new `resetKey` jumps there. It causes no render: draw it
 * in `onUpdate`, or with `useTimerPaint`.
 *
 * @example
 * useTween(health, { onUpdate: (shown) => (bar.current!.style.width = `${shown}%`) });
 */
export function useTween<Value extends TweenValue<Value>>(
  target: Value,
  options?: TweenOptions<Widened<Value>> & TimerHookOptions,
): Tween<Widened<Value>> {
  const read = (): Settings => ({
    ...tweenSettings(CALLER, options),
    target: readValue(CALLER, 'target', target, typeof target === 'number' ? 0 : undefined),
  });
  return useHandle(TWEEN, options, attempt(read));
}
