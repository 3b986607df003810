import { type TimerCallback, TimerCore } from '../../core/kinds/timer.js';
import type { Scope } from '../../core/runtime/scope.js';
import { type ParsedDelay, sameDelay } from '../../core/values/delay.js';
import { useNearestScope } from '../context.js';
import { useBinding } from './binding.js';
import { withLooseMethods } from './loose-methods.js';
import { type CallbackArgs, CallbackBinding, type CallbackOptions } from './run-binding.js';

const HookTimer = /* @__PURE__ */ withLooseMethods(TimerCore);

/** What sets one timer hook apart from the others. */
export interface TimerHook {
  readonly caller: string;
  /** The default of the `times` option, for a hook that has one. */
  readonly times?: number;
  /** Its delay is a period: a new one keeps the time served. */
  readonly periodic?: boolean;
  readonly countsFrames?: boolean;
  readDelay(delay: unknown): ParsedDelay;
  /** Checks what `readDelay` cannot. */
  check?(options: CallbackOptions, delay: ParsedDelay | undefined): void;
}

interface TimerArgs extends CallbackArgs<TimerCallback> {
  delay: unknown;
}

class TimerBinding extends CallbackBinding<TimerCore, TimerArgs> {
  // As last committed. The handle's own are touched only when these change, so `restart(delay)` and `replace` hold.
  private delay: ParsedDelay | undefined = undefined;
  private times: number | undefined = undefined;
  // The argument last parsed, and what it gave.
  private given: unknown = undefined;
  private parsed: ParsedDelay | undefined = undefined;

  constructor(
    scope: Scope,
    private readonly hook: TimerHook,
    { callback, delay }: TimerArgs,
  ) {
    super(hook.caller, new HookTimer(scope, callback));
    const { handle } = this;
    if (hook.countsFrames) handle.countFrames();
    try {
      // So that the first render, and the server's, can show the duration in full.
      const parsed = this.parse(delay);
      if (typeof parsed === 'number') handle.setDelay(parsed).setDisabled(true);
    } catch {
      // The commit reports it.
    }
  }

  protected override configure(options: CallbackOptions, args: TimerArgs): boolean {
    const { handle, hook } = this;
    const delay = this.parse(args.delay);
    hook.check?.(options, delay);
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
      handle.setDelay(delay);
    }
    return true;
  }

  protected override disable(): void {
    super.disable();
    this.handle.setDelay(0).setDisabled(true);
  }

  private parse(given: unknown): ParsedDelay | undefined {
    // An object may have been changed in place.
    if (given !== this.given || typeof given === 'object') {
      this.parsed = given == null ? undefined : this.hook.readDelay(given);
      this.given = given;
    }
    return this.parsed;
  }
}

export function useTimer(
  hook: TimerHook,
  callback: TimerCallback,
  delay: unknown,
  options: CallbackOptions | undefined,
): TimerCore {
  const scope = useNearestScope();
  const args = { callback, delay, options };
  return useBinding(() => new TimerBinding(scope, hook, args), args).handle;
}
