import { checkRepeatOptions } from '../../core/kinds/timer-settings.js';
import type { Runnable } from '../../core/timed/runnable.js';
import type { RepeatOptions } from '../../core/types/timer.js';
import { checkType } from '../../core/values/checks.js';
import { type HookOptions, SpanBinding } from './span-binding.js';

/** A binding whose handle runs from mounting, and afresh when its arguments change. */
export abstract class RunBinding<Args, Handle extends Runnable> extends SpanBinding<Args, Handle> {
  startAsAtMount(): void {
    this.handle.reset();
    if (this.applied) this.applyStart(this.applied, true);
  }

  /** Starts or restarts the handle, as the change from the options last applied calls for. */
  protected applyStart(options: HookOptions, changed: boolean): void {
    const { applied, handle, caller } = this;
    const autoStart = options.autoStart !== false;
    this.applied = options;
    if (changed || !applied || !Object.is(options.resetKey, applied.resetKey)) {
      if (autoStart || handle.live) handle.startRun(caller);
      else handle.reset();
    } else if (autoStart && applied.autoStart === false && handle.status === 'idle') {
      handle.startRun(caller);
    }
  }
}

export type CallbackOptions = HookOptions & RepeatOptions;

export interface CallbackArgs<Callback> {
  callback: Callback;
  options: CallbackOptions | undefined;
}

/** The same, for a handle with one callback: a timer, an `everyFrame` timer or a routine. */
export class CallbackBinding<
  Handle extends Runnable & { callback: unknown },
  Args extends CallbackArgs<Handle['callback']> = CallbackArgs<Handle['callback']>,
> extends RunBinding<Args, Handle> {
  /** As last committed. The handle's own is touched only when this changes, so that `replace` holds. */
  private callback: unknown = undefined;

  protected update(args: Args): void {
    const { handle, caller } = this;
    const options = checkRepeatOptions(caller, args.options);
    this.applyCommon(options);
    const callback = checkType(caller, 'callback', 'function', args.callback);
    const changed = this.configure(options, args);
    if (callback !== this.callback) this.callback = handle.callback = callback;
    handle.setSignal(options.signal ?? undefined);
    this.applyStart(options, changed);
  }

  /** Checks and applies the hook's own arguments. Gives whether they call for a new run. */
  protected configure(_options: CallbackOptions, _args: Args): boolean {
    this.handle.setDisabled(false);
    return false;
  }
}
