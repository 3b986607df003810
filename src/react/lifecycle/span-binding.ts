import type { Span } from '../../core/timed/span.js';
import { checkOptional } from '../../core/values/checks.js';
import { Binding } from './binding.js';
import type { Declaration, Declared } from './declaration.js';
import { startInBatch } from './start-batch.js';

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
  /** Ignores the pause and scale of its scope, and counts device sleep. It is read once. */
  realTime?: boolean;
}

const PAUSED_OPTION = /* @__PURE__ */ Symbol('paused');

/** A binding that gives its component a handle. */
export abstract class SpanBinding<Args, Handle extends Span & { reset(): void }>
  extends Binding<Args>
  implements Declaration
{
  firstDuration = 0;
  /** The options last applied. Undefined before the first commit, and while the handle is disabled. */
  protected applied: HookOptions | undefined = undefined;

  constructor(
    /** The hook's name, for errors. */
    protected readonly caller: string,
    readonly handle: Handle,
  ) {
    super(handle.scope);
    (handle as Declared).declaration = this;
    // It cannot start before its first commit, and stands still until shown.
    handle.setDisabled(true);
    handle.setDetached(true);
  }

  abstract startAsAtMount(): void;

  /** Lets the handle's time flow, unless it has been hidden again while it waited for its batch. */
  start(): void {
    this.handle.setDetached(!this.shown);
  }

  /** Makes the handle idle, and keeps it so until it is given something to run with. */
  protected disable(): void {
    this.applied = undefined;
    this.handle.setDisabled(true);
    this.handle.reset();
  }

  protected override onBadArgument(): void {
    this.disable();
  }

  protected override setShown(shown: boolean): void {
    if (shown) startInBatch(this.scope.loop, this);
    else this.handle.setDetached(true);
  }

  protected override onUnmount(): void {
    this.handle.retire();
  }

  protected override report(error: unknown): void {
    this.handle.report(error);
  }

  /** Checks and applies the options that all these hooks have. */
  protected applyCommon({ label, paused, realTime }: HookOptions): void {
    // A scope that `useHookScope` made, in a render, is inert until now.
    if (this.scope.realTime) this.scope.open();
    this.handle.setLabel(checkOptional(this.caller, 'label', 'string', label));
    this.handle.setReason(PAUSED_OPTION, !!checkOptional(this.caller, 'paused', 'boolean', paused));
    checkOptional(this.caller, 'realTime', 'boolean', realTime);
  }
}
