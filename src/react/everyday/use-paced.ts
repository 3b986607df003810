import { useEffect, useRef, useState } from 'react';
import type { Debounced, DebounceOptions, Duration } from '../../core/index.js';
import {
  attempt,
  callOut,
  DEV,
  inMicrotask,
  isAlike,
  onVisibilityChange,
  onWindow,
  type OptionTypes,
  type Pacer,
  PACER_OPTIONS,
  type PacerSettings,
  pacerSettings,
  RUN_OPTIONS,
  type Scope,
  type TimerCore,
} from '../../core/inner.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { outlastClear } from '../lifecycle/outlast-clear.js';
import { type HandleArgs, HandleBinding, type HandleKind, type TimerHookOptions } from '../lifecycle/use-handle.js';

/** What the callback hooks add to the options of a debounce or a throttle. */
export interface PacedHookOptions extends TimerHookOptions {
  /** Makes the waiting call on unmount, on a new `resetKey`, and when the component or the page is hidden. Default: false. */
  flushOnExit?: boolean;
}

/** A debounce or a throttle, and in development the options that only it has. */
export type PacerKind = [
  Type: new <Args extends unknown[]>(scope: Scope, keepsLastCall: boolean) => Pacer<Args>,
  options: OptionTypes | false,
];

type Options = DebounceOptions & PacedHookOptions;

/** One listener serves all hooks, since a browser takes linear time to add or remove each. */
const flushesOnLeaving = /* @__PURE__ */ new Set<(event: Event) => void>();
let stopHearingLeave: (() => void) | undefined;

function setFlushOnLeaving(flush: (event: Event) => void, on: boolean): void {
  flushesOnLeaving[on ? 'add' : 'delete'](flush);
  if (on) stopHearingLeave ??= onWindow(['pagehide'], (event) => [...flushesOnLeaving].forEach((each) => each(event)));
  else if (flushesOnLeaving.size === 0) stopHearingLeave = void stopHearingLeave?.();
}

class PacedBinding<Args extends unknown[]> extends HandleBinding<TimerCore, PacerSettings<Args>> {
  readonly paced: Debounced<Args>;
  private readonly pacer: Pacer<Args>;
  /** Set while it flushes on exit. */
  private stopHearingHide: (() => void) | undefined;

  constructor(
    caller: string,
    [Type, ownOptions]: PacerKind,
    scope: Scope,
    args: HandleArgs<PacerSettings<Args>>,
    private readonly isForValue: boolean,
  ) {
    // The call outlives an unmount, so that the component's own cleanup can still flush it.
    const pacer = new Type<Args>(scope, true);
    const kind: HandleKind<TimerCore, PacerSettings<Args>> = {
      caller,
      options: DEV && [RUN_OPTIONS, PACER_OPTIONS, { flushOnExit: 'boolean' }, ownOptions || {}],
      create: () => pacer.timer,
      configure: (_, settings) => pacer.configure(settings),
      reset: () => pacer.cancel(),
    };
    super(kind, scope, args);
    this.pacer = pacer;
    this.paced = pacer.toFunction();
    outlastClear(pacer.timer, () => isForValue || !!this.stopHearingHide);
    // It may be called in the first render.
    pacer.timer.setDisabled(false);
    if (this.firstSettings) pacer.configure(this.firstSettings);
  }

  override update(args: HandleArgs<PacerSettings<Args>>): void {
    const options: Options | undefined = args.options;
    // Before the new function is taken on: the waiting call belongs to the old key.
    if (this.stopHearingHide && !Object.is(options?.resetKey, this.options.resetKey)) this.flushLater();
    this.setFlushOnExit(options?.flushOnExit);
    if (!this.isForValue) setFlushOnLeaving(this.flushOnLeaving, true);
    super.update(args);
    // A later render's function may be about something else, such as another document.
    if (this.stopHearingHide) this.pacer.pin();
  }

  /** The last good settings stay, or at first a wait of 0, so that no call is lost. */
  protected override onBadArgument(): void {}

  protected override setShown(shown: boolean): void {
    super.setShown(shown);
    // Strict Mode shows it again at once.
    if (!shown && this.stopHearingHide) inMicrotask(() => !this.shown && this.flush());
  }

  protected override onUnmount(): void {
    const { pacer } = this;
    super.onUnmount();
    setFlushOnLeaving(this.flushOnLeaving, false);
    if (!this.stopHearingHide) return;
    this.flush();
    this.setFlushOnExit(false);
    pacer.call = (args) => void this.handle.call(() => pacer.settings.fn(...args));
  }

  private readonly flush = (): void => void this.handle.call(() => this.paced.isPending() && this.pacer.flush());

  /** It may be called again before the event is over: by another hook's flush, or by a listener of the app's. */
  private readonly flushOnLeaving = (event: Event): void => {
    const { pacer } = this;
    const { call } = pacer;
    this.flush();
    // Only now, or a function that calls itself would never end.
    pacer.call = (args) => {
      pacer.call = call;
      pacer.call(args);
      if (event.eventPhase !== Event.NONE) this.flushOnLeaving(event);
    };
  };

  /** Takes the waiting call, and makes it as soon as users' code may run. */
  private flushLater(): void {
    const call = this.pacer.takePending();
    callOut(() => void this.handle.call(call));
  }

  private setFlushOnExit(on: boolean | undefined): void {
    const { scope, flush } = this;
    if (on) this.stopHearingHide ??= onVisibilityChange(scope, () => scope.loop.clock.hidden && callOut(flush));
    else this.stopHearingHide = void this.stopHearingHide?.();
  }
}

/** Gives the component a debounced or throttled function. */
export function usePaced<Args extends unknown[]>(
  caller: string,
  kind: PacerKind,
  fn: (...args: Args) => unknown,
  wait: Duration,
  options: Options | undefined,
  isForValue = false,
): Debounced<Args> {
  const scope = useHookScope(options);
  const args = { settings: attempt(() => pacerSettings(caller, fn, wait, options)), options };
  return useBinding(() => new PacedBinding(caller, kind, scope, args, isForValue), args).paced;
}

/** Gives `value` as a debounced or throttled function lets it through. The first value, and that of a new `resetKey`, comes at once. */
export function usePacedValue<Value>(
  caller: string,
  kind: PacerKind,
  value: Value,
  wait: Duration,
  options: Options | undefined,
): Value {
  const resetKey = options?.resetKey;
  const [shown, setShown] = useState({ value, resetKey });
  const isReset = !Object.is(resetKey, shown.resetKey);
  if (isReset) setShown({ value, resetKey });
  const showValue = (next: Value): void =>
    setShown((last) => (isAlike(last.value, next) ? last : { ...last, value: next }));
  const show = usePaced(caller, kind, showValue, wait, options, true);
  const last = useRef(shown);
  useEffect(() => {
    // While it was hidden, the value may have changed again since a new key's first.
    const before = Object.is(last.current.resetKey, resetKey) ? last.current : shown;
    if (!isAlike(before.value, value)) show(value);
    last.current = { value, resetKey };
  }, [show, shown, value, resetKey]);
  return isReset ? value : shown.value;
}
