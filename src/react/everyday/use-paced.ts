import { useEffect, useRef, useState } from 'react';
import { TimerCore } from '../../core/kinds/timer.js';
import type { PacerClass } from '../../core/patterns/create-paced.js';
import type { Debounced, Pacer } from '../../core/patterns/pacer.js';
import { callOut } from '../../core/runtime/callouts.js';
import { guard } from '../../core/runtime/report.js';
import type { Scope } from '../../core/runtime/scope.js';
import { checkOptional, checkType } from '../../core/values/checks.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { type HookOptions, SpanBinding } from '../lifecycle/span-binding.js';
import { onVisibilityChange, onWindow } from './page-events.js';

/** What the hooks add to the options of a debounce or a throttle. */
export interface PacedHookOptions extends Pick<HookOptions, 'label' | 'realTime'> {
  /** Makes the waiting call on unmount, and when the page is hidden or left. Default: false. */
  flushOnExit?: boolean;
}

type PacedArgs<Args extends unknown[], Options> = [
  fn: (...args: Args) => unknown,
  wait: unknown,
  options: (Options & PacedHookOptions) | undefined,
];

class PacedBinding<Args extends unknown[], Options> extends SpanBinding<PacedArgs<Args, Options>, TimerCore> {
  readonly paced: Debounced<Args>;
  private readonly pacer: Pacer<Args, Options>;
  /** Set while it flushes on exit. */
  private stopListening: (() => void)[] | undefined;

  constructor(caller: string, scope: Scope, Type: PacerClass<Args, Options>) {
    super(caller, new TimerCore(scope, () => this.pacer.onTimer()));
    const { handle } = this;
    handle.setDisabled(false);
    const { timeLine } = scope;
    this.pacer = new Type(
      handle,
      () => timeLine.now,
      () => {},
    );
    this.paced = this.pacer.toFunction();
    // The call outlives an unmount, so that the component's own cleanup can still flush it.
    handle.subscribe(() => handle.status === 'idle' && this.pacer.onStopped(handle.retired || scope.disposed));
  }

  startAsAtMount(): void {
    this.pacer.cancel();
  }

  protected update([fn, wait, options]: PacedArgs<Args, Options>): void {
    const { caller, pacer } = this;
    pacer.fn = checkType(caller, 'fn', 'function', fn);
    this.setFlushOnExit(checkOptional(caller, 'flushOnExit', 'boolean', options?.flushOnExit));
    this.applyCommon({ label: options?.label, realTime: options?.realTime });
    pacer.configure(caller, wait, options);
  }

  /** The last good settings stay, or at first a wait of 0, so that no call is lost. */
  protected override onBadArgument(): void {}

  protected override onUnmount(): void {
    super.onUnmount();
    if (this.stopListening) this.flush();
    this.setFlushOnExit(false);
  }

  private readonly flush = (): void => void guard(this.handle, () => this.pacer.flush(), undefined);

  private setFlushOnExit(on = false): void {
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
export function usePaced<Args extends unknown[], Options>(
  caller: string,
  Type: PacerClass<Args, Options>,
  ...args: PacedArgs<Args, Options>
): Debounced<Args> {
  const scope = useHookScope(args[2]);
  return useBinding(() => new PacedBinding(caller, scope, Type), args).paced;
}

/** Gives `value` as a debounced or throttled function lets it through. The first value comes at once. */
export function usePacedValue<Value, Options>(
  caller: string,
  Type: PacerClass<[Value], Options>,
  value: Value,
  wait: unknown,
  options: (Options & PacedHookOptions) | undefined,
): Value {
  const [shown, setShown] = useState(() => value);
  const show = usePaced(caller, Type, (next: Value) => setShown(() => next), wait, options);
  const last = useRef(value);
  useEffect(() => {
    if (!Object.is(last.current, value)) show((last.current = value));
  }, [show, value]);
  return shown;
}
