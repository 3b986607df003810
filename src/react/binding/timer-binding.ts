import type { Scope } from '../../core/scheduler/scope.js';
import { type TimerCallback, TimerCore } from '../../core/scheduler/timer.js';
import { applyRepeatOptions, checkRepeatOptions } from '../../core/scheduler/timer-settings.js';
import type { RepeatOptions } from '../../core/scheduler/types.js';
import { checkType } from '../../core/values/checks.js';
import { type ParsedDelay, sameDelay } from '../../core/values/delay.js';
import { useNearestScope } from '../context.js';
import { useBinding } from './binding.js';
import { HandleBinding, type HookOptions } from './handle-binding.js';
import { withLooseMethods } from './loose-methods.js';

export const HookTimer = /* @__PURE__ */ withLooseMethods(TimerCore);

export type TimerHookOptions = HookOptions & RepeatOptions;

/** What sets one timer hook apart from the others. */
export interface TimerKind {
  readonly caller: string;
  /** The default of the `times` option, for a hook that has one. */
  readonly times?: number;
  /** A new delay is a new period: it keeps the time served. */
  readonly periodic?: boolean;
  create(scope: Scope, callback: never): TimerCore;
  read(delay: unknown, options: TimerHookOptions): ParsedDelay;
  /** Checks and applies options of its own. */
  configure?(timer: TimerCore, options: TimerHookOptions): void;
}

interface TimerArgs {
  callback: (argument: never) => unknown;
  delay: unknown;
  options: TimerHookOptions | undefined;
}

class TimerBinding extends HandleBinding<TimerArgs, TimerCore> {
  // As last committed. The handle's own are touched only when these change, so `restart(delay)` and `replace` hold.
  private callback: unknown = undefined;
  private delay: ParsedDelay | undefined = undefined;
  private times: number | undefined = undefined;

  constructor(
    scope: Scope,
    private readonly kind: TimerKind,
    { callback, delay, options }: TimerArgs,
  ) {
    super(scope, kind.create(scope, callback as never));
    try {
      // So that the first render, and the server's, can show the duration in full.
      const parsed = delay == null ? 0 : kind.read(delay, options ?? {});
      if (typeof parsed === 'number') this.handle.length = parsed;
    } catch {
      // The commit reports it.
    }
  }

  protected update(args: TimerArgs): void {
    const { handle, kind } = this;
    const options = checkRepeatOptions(kind.caller, args.options);
    this.applyCommon(kind.caller, options);
    const callback = checkType(kind.caller, 'callback', 'function', args.callback);
    const delay = args.delay == null ? undefined : kind.read(args.delay, options);
    kind.configure?.(handle, options);

    if (callback !== this.callback) this.callback = handle.callback = callback as TimerCallback;
    if (kind.periodic) applyRepeatOptions(handle, options);
    const times = kind.times && (options.times ?? kind.times);
    if (times !== this.times) handle.ownRepeat.times = this.times = times!;
    handle.setSignal(options.signal ?? undefined);

    let changed = !this.applied || !sameDelay(delay, this.delay);
    if (changed && delay === undefined) this.reset();
    if (changed && kind.periodic && handle.status !== 'idle') {
      this.changePeriod(delay as number);
      changed = false;
    } else if (changed) {
      handle.setDelay(delay);
    }
    this.delay = delay;
    this.applyStart(options, changed, () => handle.begin());
  }

  protected reset(): void {
    this.handle.stop(0);
  }

  protected override makeIdle(): void {
    super.makeIdle();
    this.handle.setDelay(undefined);
  }

  private changePeriod(period: number): void {
    const { handle } = this;
    const extension = handle.length - (handle.ownRepeat.delay as number);
    handle.setDelay(period);
    if (handle.live && !handle.awaitsImmediateCall)
      handle.resize(period + (Number.isFinite(extension) ? extension : 0));
  }
}

export function useTimer(
  kind: TimerKind,
  callback: (argument: never) => unknown,
  delay: unknown,
  options: TimerHookOptions | undefined,
): TimerCore {
  const scope = useNearestScope();
  const args = { callback, delay, options };
  return useBinding(() => new TimerBinding(scope, kind, args), args).handle;
}
