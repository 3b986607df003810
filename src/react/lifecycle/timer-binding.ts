import { type TimerCallback, TimerCore } from '../../core/kinds/timer.js';
import type { Scope } from '../../core/runtime/scope.js';
import type { Timeline } from '../../core/runtime/timeline.js';
import { type ParsedDelay, sameDelay } from '../../core/values/delay.js';
import { useHookScope } from '../context.js';
import { useBinding } from './binding.js';
import { withLooseMethods } from './loose-methods.js';
import { type CallbackArgs, CallbackBinding, type CallbackOptions } from './run-binding.js';

export const HookTimer = /* @__PURE__ */ withLooseMethods(TimerCore);

/** What sets one timer hook apart from the others. */
export interface TimerHook {
  readonly caller: string;
  /** The default of the `times` option, for a hook that has one. */
  readonly times?: number;
  /** Its delay is a period: a new one keeps the time served. */
  readonly periodic?: boolean;
  /** For a hook that counts frames. */
  readonly frameLineOf?: (scope: Scope) => Timeline;
  /** For a hook whose handle is a subclass. */
  readonly Timer?: typeof TimerCore;
  readDelay(delay: unknown): ParsedDelay;
  /** Checks what `readDelay` cannot, and applies the hook's own options. */
  check?(options: CallbackOptions, delay: ParsedDelay | undefined, timer: TimerCore): void;
}

interface TimerArgs extends CallbackArgs<TimerCallback> {
  scope: Scope;
  hook: TimerHook;
  delay: unknown;
}

class TimerBinding extends CallbackBinding<TimerCore, TimerArgs> {
  // As last committed. The handle's own are touched only when these change, so `restart(delay)` and `replace` hold.
  private delay: ParsedDelay | undefined = undefined;
  private times: number | undefined = undefined;
  // The argument last parsed, and what it gave.
  private given: unknown = undefined;
  private parsed: ParsedDelay | undefined = undefined;

  constructor({ scope, hook, callback, delay, options }: TimerArgs) {
    super(hook.caller, new (hook.Timer ?? HookTimer)(scope, callback, hook.frameLineOf?.(scope)));
    try {
      // So that the first render, and the server's, can show the duration in full.
      const parsed = this.parse(hook, delay);
      if (typeof parsed === 'number') this.firstDuration = this.handle.setDelay(parsed).duration;
      hook.check?.(options ?? {}, parsed, this.handle);
    } catch {
      // The commit reports it.
    }
  }

  override startAsAtMount(): void {
    // This drops what `restart(delay)` or a save has given it.
    this.handle.reset();
    this.handle.setDelay(this.delay ?? 0).setDisabled(!this.applied || this.delay === undefined);
    super.startAsAtMount();
  }

  protected override configure(options: CallbackOptions, { hook, delay: given }: TimerArgs): boolean {
    const { handle } = this;
    const delay = this.parse(hook, given);
    hook.check?.(options, delay, handle);
    if (hook.periodic) handle.setRepeatOptions(options);
    const times = hook.times && (options.times ?? hook.times);
    if (times !== this.times) handle.setTimes((this.times = times!));

    if (this.applied && sameDelay(delay, this.delay)) return false;
    this.delay = delay;
    if (delay === undefined) {
      this.disable();
    } else if (hook.periodic && handle.status !== 'idle') {
      handle.setPeriod(delay as number);
      return false;
    } else {
      handle.setDelay(delay).setDisabled(false);
    }
    return true;
  }

  protected override disable(): void {
    super.disable();
    this.handle.setDelay(0);
  }

  private parse(hook: TimerHook, given: unknown): ParsedDelay | undefined {
    // An object may have been changed in place.
    if (given !== this.given || typeof given === 'object') {
      this.parsed = given == null ? undefined : hook.readDelay(given);
      this.given = given;
    }
    return this.parsed;
  }
}

const bindTimer = (args: TimerArgs): TimerBinding => new TimerBinding(args);

export function useTimer(
  hook: TimerHook,
  callback: TimerCallback,
  delay: unknown,
  options: CallbackOptions | undefined,
): TimerCore {
  return useBinding(bindTimer, { scope: useHookScope(options), hook, callback, delay, options }).handle;
}
