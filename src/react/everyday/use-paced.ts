import { useEffect, useRef, useState } from 'react';
import type { Debounced, DebounceOptions, Duration } from '../../core/index.js';
import {
  attempt,
  callOut,
  DEV,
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
import { type HandleArgs, HandleBinding, type HandleKind, type TimerHookOptions } from '../lifecycle/use-handle.js';
import { onVisibilityChange, onWindow } from './page-events.js';

/** What the callback hooks add to the options of a debounce or a throttle. */
export interface PacedHookOptions extends TimerHookOptions {
  /** Makes the waiting call on unmount, on a new `resetKey`, and when the page is hidden or left. Default: false. */
  flushOnExit?: boolean;
}

/** A debounce or a throttle, and in development the options that only it has. */
export type PacerKind = [
  Type: new <Args extends unknown[]>(scope: Scope, keepsLastCall: boolean) => Pacer<Args>,
  options: OptionTypes | false,
];

type Options = DebounceOptions & PacedHookOptions;

class PacedBinding<Args extends unknown[]> extends HandleBinding<TimerCore, PacerSettings<Args>> {
  readonly paced: Debounced<Args>;
  private readonly pacer: Pacer<Args>;
  /** Set while it flushes on exit. */
  private stopListening: (() => void)[] | undefined;

  constructor(caller: string, [Type, ownOptions]: PacerKind, scope: Scope, args: HandleArgs<PacerSettings<Args>>) {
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
    pacer.timer.setDisabled(false);
  }

  override update(args: HandleArgs<PacerSettings<Args>>): void {
    const options: Options | undefined = args.options;
    // Before the new function is taken on: the waiting call belongs to the old key.
    if (this.stopListening && !Object.is(options?.resetKey, this.options.resetKey)) this.flushLater();
    this.setFlushOnExit(options?.flushOnExit);
    super.update(args);
  }

  /** The last good settings stay, or at first a wait of 0, so that no call is lost. */
  protected override onBadArgument(): void {}

  protected override onUnmount(): void {
    super.onUnmount();
    if (this.stopListening) this.flush();
    this.setFlushOnExit(false);
  }

  private readonly flush = (): void => void this.handle.call(() => this.pacer.flush());

  /** Takes the waiting call, and makes it as soon as users' code may run. */
  private flushLater(): void {
    const call = this.pacer.takePending();
    callOut(() => void this.handle.call(call));
  }

  private setFlushOnExit(on: boolean | undefined): void {
    const { scope, flush } = this;
    if (on) {
      this.stopListening ??= [
        onWindow(['pagehide'], flush),
        onVisibilityChange(scope, () => scope.loop.clock.hidden && callOut(flush)),
      ];
    } else {
      this.stopListening?.forEach((stop) => stop());
      this.stopListening = undefined;
    }
  }
}

/** Gives the component a debounced or throttled function. */
export function usePaced<Args extends unknown[]>(
  caller: string,
  kind: PacerKind,
  fn: (...args: Args) => unknown,
  wait: Duration,
  options: Options | undefined,
): Debounced<Args> {
  const scope = useHookScope(options);
  const args = { settings: attempt(() => pacerSettings(caller, fn, wait, options)), options };
  return useBinding(() => new PacedBinding(caller, kind, scope, args), args).paced;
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
    setShown((last) => (Object.is(last.value, next) ? last : { ...last, value: next }));
  const show = usePaced(caller, kind, showValue, wait, options);
  const last = useRef(shown);
  useEffect(() => {
    if (!Object.is(last.current.value, value) && Object.is(last.current.resetKey, resetKey)) show(value);
    last.current = { value, resetKey };
  }, [show, value, resetKey]);
  return isReset ? value : shown.value;
}
