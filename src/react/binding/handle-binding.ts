import type { Scope } from '../../core/scheduler/scope.js';
import { DETACHED, type TimedCore, UNSET } from '../../core/scheduler/timed.js';
import { checkOptional } from '../../core/values/checks.js';
import { Binding } from './binding.js';

/** Options of every hook that declares a timer. */
export interface HookOptions {
  /** With false it is idle until `start()`, and no change of arguments starts it. Default: true. */
  autoStart?: boolean;
  /** Holds a pause reason of its own, apart from `pause()` and `resume()`. */
  paused?: boolean;
  /** A new value starts it afresh. */
  resetKey?: unknown;
  /** A name for error reports and the inspector. */
  label?: string;
}

const PAUSED_OPTION = /* @__PURE__ */ Symbol('paused');

/** A binding whose handle is a timer, sequence, routine or cooldown. */
export abstract class HandleBinding<Args, Handle extends TimedCore> extends Binding<Args> {
  /** The options last applied. Undefined before the first commit, and after a bad value. */
  protected applied: HookOptions | undefined = undefined;

  constructor(
    scope: Scope,
    readonly handle: Handle,
  ) {
    super(scope);
    // It stands still until shown, and cannot start before its first commit.
    handle.state |= DETACHED | UNSET;
  }

  /** Makes the handle idle, from any status. */
  protected abstract reset(): void;

  protected makeIdle(): void {
    this.applied = undefined;
    this.handle.setUnset(true);
    this.reset();
  }

  protected setShown(shown: boolean): void {
    this.handle.setDetached(!shown);
  }

  protected end(): void {
    this.handle.retire();
  }

  protected override reportProblem(error: unknown): void {
    this.handle.report(error);
  }

  /** Checks and applies `label` and `paused`. */
  protected applyCommon(caller: string, { label, paused }: HookOptions): void {
    this.handle.setLabel(checkOptional(caller, 'label', 'string', label));
    this.handle.setReason(PAUSED_OPTION, checkOptional(caller, 'paused', 'boolean', paused) ?? false);
  }

  /** Starts or restarts the handle, as the change from the options last applied calls for. */
  protected applyStart(options: HookOptions, changed: boolean, begin: () => void): void {
    const { applied, handle } = this;
    const autoStart = options.autoStart !== false;
    this.applied = options;
    if (changed || !applied || !Object.is(options.resetKey, applied.resetKey)) {
      if (autoStart || handle.live) begin();
      else this.reset();
    } else if (autoStart && applied.autoStart === false && handle.status === 'idle') {
      begin();
    }
  }
}
