import {
  checkOptions,
  DEV,
  NO_OPTIONS,
  type OptionTypes,
  pausesWhenHidden,
  Problem,
  Runnable,
  type Scope,
  type Span,
} from '../../core/inner.js';
import { useHookScope } from '../context.js';
import { Binding, useBinding } from './binding.js';

/** Options of every hook that declares a timer. */
export interface TimerHookOptions {
  /** A name for error reports and the inspector. */
  label?: string;
  /** Holds a pause reason of its own, apart from `pause()` and `resume()`. */
  paused?: boolean;
  /** A new value starts it afresh. */
  resetKey?: unknown;
  /** Ignores the pause and scale of its scope, and counts device sleep. It is read once. */
  realTime?: boolean;
  /** With `'pause'`, it is paused while the page is hidden. Default: `'run'`. */
  whenHidden?: 'run' | 'pause';
}

/** Options of the hooks whose timer starts on mounting. */
export interface HookOptions extends TimerHookOptions {
  /** With false it is idle until `start()`, and no change of arguments starts it. Default: true. */
  autoStart?: boolean;
  /** Cancels it on abort. */
  signal?: AbortSignal;
}

export const HOOK_OPTIONS: OptionTypes = {
  label: 'string',
  paused: 'boolean',
  resetKey: 'own',
  realTime: 'boolean',
  whenHidden: 'own',
};

/** What sets one hook's handle apart from the others. */
export interface HandleKind<Handle extends Span, Settings> {
  /** The hook's name, for errors. */
  readonly caller: string;
  /** In development, the options that it has beyond `HOOK_OPTIONS`. */
  readonly options: OptionTypes[] | false;
  /** Makes the idle handle that the first render, and the server's, shows. Nothing else may know of it yet. */
  create(scope: Scope, settings: Settings | undefined): Handle;
  /** Applies a commit's settings. There are no `last` ones for a handle that was disabled. Gives true for a new run. */
  configure(handle: Handle, settings: Settings, last: Settings | undefined): boolean | void;
  /** For a handle that does not start by itself: what a new `resetKey` does. */
  reset?(handle: Handle, settings: Settings): void;
  /** By default a handle is held while its component is not shown. */
  setShown?(handle: Handle, shown: boolean, mayBeUnmounting: boolean): void;
}

/** A render's arguments. The settings are undefined if the hook has nothing to run with, such as a delay of `null`. */
export interface HandleArgs<Settings> {
  readonly settings: Settings | Problem | undefined;
  readonly options: HookOptions | undefined;
}

/** A handle that a hook made. */
export type Declared = { declaredBy?: HandleBinding<Span, unknown> };

/** Keeps a handle in step with its hook's arguments and its component's life. */
export class HandleBinding<Handle extends Span, Settings> extends Binding<HandleArgs<Settings>> {
  /** Those of the first render. */
  readonly firstSettings: Settings | undefined;
  readonly handle: Handle;
  /** As last applied. They are undefined while the handle is disabled. */
  settings: Settings | undefined = undefined;
  options: HookOptions = NO_OPTIONS;
  private followPage: (() => void) | undefined = undefined;

  constructor(
    readonly kind: HandleKind<Handle, Settings>,
    scope: Scope,
    { settings }: HandleArgs<Settings>,
  ) {
    super(scope);
    this.firstSettings = settings instanceof Problem ? undefined : settings;
    this.handle = kind.create(scope, this.firstSettings);
    (this.handle as Declared).declaredBy = this;
    this.handle.awaitSettings();
    this.setShown(false);
  }

  update({ settings, options }: HandleArgs<Settings>): void {
    const { kind, handle, scope, settings: last, options: lastOptions } = this;
    if (DEV) checkOptions(kind.caller, options, HOOK_OPTIONS, ...(kind.options || []));
    const { label, paused, whenHidden, signal, resetKey, autoStart } = (this.options =
      options ?? NO_OPTIONS) as HookOptions;
    // A scope that `useHookScope` made, in a render, is inert until now.
    if (scope.realTime) scope.open();
    handle.setLabel(label);
    handle.setReason(this, !!paused);
    this.setPausesWhenHidden(pausesWhenHidden(kind.caller, whenHidden));
    if (settings instanceof Problem) throw settings.error;
    if (!settings) return this.disable();

    if (!last) handle.setDisabled(false);
    const changed = kind.configure(handle, settings, last);
    const hasNewKey = !Object.is(resetKey, lastOptions.resetKey);
    this.settings = settings;
    if (handle instanceof Runnable) handle.setSignal(signal);
    if (kind.reset) {
      if (last && hasNewKey) kind.reset(handle, settings);
    } else if (changed || !last || hasNewKey) {
      if (autoStart !== false || handle.live) this.start();
      else handle.makeIdle();
    } else if (autoStart !== false && lastOptions.autoStart === false && handle.status === 'idle') {
      this.start();
    }
  }

  /** Makes the handle idle, and keeps it so until it is given something to run with. */
  disable(): void {
    this.settings = undefined;
    this.handle.setDisabled(true);
  }

  protected override onBadArgument(): void {
    this.disable();
  }

  protected override setShown(shown: boolean): void {
    if (this.kind.setShown) this.kind.setShown(this.handle, shown, this.mayBeUnmounting);
    else this.handle.setHeld(!shown);
  }

  protected override onUnmount(): void {
    this.handle.retire();
    this.setPausesWhenHidden(false);
  }

  protected override report(error: unknown): void {
    this.handle.report(error);
  }

  private start(): void {
    (this.handle as Span as Runnable).startRun(this.kind.caller);
  }

  private setPausesWhenHidden(on: boolean): void {
    if (!on && !this.followPage) return;
    const { loop } = this.scope;
    const follow: () => void = (this.followPage ??= () => this.handle.setReason(follow, loop.clock.hidden));
    loop.setMember(loop.visibilityListeners, follow, on);
    this.handle.setReason(follow, on && loop.clock.hidden);
  }
}

/**
 * Gives the component a handle of some kind.
 *
 * @param settings The hook's checked arguments. A problem is reported once, and leaves the handle idle.
 */
export function useHandle<Handle extends Span, Settings>(
  kind: HandleKind<Handle, Settings>,
  options: HookOptions | undefined,
  settings: Settings | Problem | undefined,
): Handle {
  return useBinding(bindHandle<Handle, Settings>, { kind, scope: useHookScope(options), settings, options }).handle;
}

// Apart from `useHandle`, so that a render allocates no closure for it.
function bindHandle<Handle extends Span, Settings>(
  args: HandleArgs<Settings> & { kind: HandleKind<Handle, Settings>; scope: Scope },
): HandleBinding<Handle, Settings> {
  return new HandleBinding(args.kind, args.scope, args);
}
