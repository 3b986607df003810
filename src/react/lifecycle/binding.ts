import * as React from 'react';
import { type Callout, collectCallouts, inMicrotask, type Scope } from '../../core/inner.js';

// Bundlers read each import of React through a getter, which shows in the cost of a mount.
const { useEffect, useInsertionEffect, useRef } = React;

/**
 * Without `<Activity>`, React skips insertion cleanup for a component that unmounts while suspended. But nothing can
 * hide a component there either, so a passive cleanup that is not followed at once by a set-up is an unmount.
 */
const hidingMeansUnmount = !('Activity' in React);

/** React forbids state updates in insertion effects, so the calls that a commit owes users' code wait here. */
const callouts: Callout[] = [];
/** Bindings that may have been unmounted, and must know before the next wake. */
const pendingUnmounts: Binding<never>[] = [];
const ON_MOUNT: [] = [];
let cleanUpIsQueued = false;

function makeCallouts(): void {
  if (callouts.length > 0) for (const callout of callouts.splice(0)) callout();
}

/** Does, in a microtask, whatever no passive effect has done by then. */
function queueCleanUp(): void {
  if (cleanUpIsQueued) return;
  cleanUpIsQueued = true;
  inMicrotask(() => {
    cleanUpIsQueued = false;
    for (const binding of pendingUnmounts.splice(0)) binding.endIfUnmounted();
    makeCallouts();
  });
}

/**
 * The one place where a hook is tied to its component's life. It tells these apart by two effects:
 *
 * | Event                   | Insertion effect  | Passive effect   |
 * | ----------------------- | ----------------- | ---------------- |
 * | Render                  | cleanup, set-up   |                  |
 * | Strict Mode             |                   | cleanup, set-up  |
 * | Fast Refresh            | cleanup, set-up   | cleanup, set-up  |
 * | Suspense                |                   |                  |
 * | `<Activity>` hides      |                   | cleanup          |
 * | Unmount                 | cleanup           | cleanup if shown |
 *
 * Arguments are applied in the insertion effect, before any layout or passive effect of the commit, so a child's
 * effect finds its parent's handle ready. A constructor must be inert: React may throw its render away.
 */
export abstract class Binding<Args> {
  /** True from the insertion effect's cleanup to its set-up; for good, if no set-up follows. */
  private removed = false;
  /** Undefined until its first passive effect. */
  protected shown: boolean | undefined = undefined;
  private ended = false;
  /** The error that its arguments gave in the last commit, as text. */
  private lastError: string | undefined = undefined;

  constructor(readonly scope: Scope) {}

  /** Applies a commit's arguments. It may throw for a bad one, which is reported once. */
  protected abstract update(args: Args): void;
  /** `update` has thrown. */
  protected onBadArgument?(): void;
  /** The component's effects have been set up, or cleaned up short of an unmount. */
  protected setShown?(shown: boolean): void;
  /** The component has unmounted. */
  protected onUnmount?(): void;

  /** The insertion effect. Cleanups are bound methods, which take less memory than closures. */
  commit(args: Args): () => void {
    this.removed = false;
    collectCallouts(callouts, () => {
      try {
        this.update(args);
        this.lastError = undefined;
      } catch (error) {
        this.onBadArgument?.();
        this.reportOnce(error);
      }
    });
    if (callouts.length > 0) queueCleanUp();
    return this.uncommit.bind(this);
  }

  /** The passive effect. */
  connect(): () => void {
    this.shown = true;
    this.setShown?.(true);
    return this.disconnect.bind(this);
  }

  endIfUnmounted(): void {
    if (this.ended || !this.mayBeUnmounting) return;
    this.ended = true;
    this.onUnmount?.();
  }

  /** Whether its component has unmounted, unless another set-up follows in the same commit. */
  protected get mayBeUnmounting(): boolean {
    return this.removed || (this.shown === false && hidingMeansUnmount);
  }

  protected report(error: unknown): void {
    this.scope.report(error);
  }

  /** Reports what is wrong with its arguments, unless that is as it was. */
  protected reportOnce(error: unknown): void {
    if (this.lastError !== (this.lastError = String(error))) this.report(error);
  }

  private uncommit(): void {
    this.removed = true;
    // An unmount's passive cleanup may come after a frame, or if it is hidden, never.
    this.checkLater();
  }

  private disconnect(): void {
    if (this.removed) return this.endIfUnmounted();
    this.shown = false;
    this.setShown?.(false);
    this.checkLater();
  }

  private checkLater(): void {
    pendingUnmounts.push(this);
    queueCleanUp();
  }
}

export function useBinding<Args, Bound extends Binding<Args>>(create: (args: Args) => Bound, args: Args): Bound {
  // Not `useMemo`, which Fast Refresh recomputes; not state, which costs a mount more.
  const held = useRef<Bound | undefined>(undefined);
  const binding = (held.current ??= create(args));
  useInsertionEffect(() => binding.commit(args));
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the binding never changes
  useEffect(() => binding.connect(), ON_MOUNT);
  useEffect(makeCallouts);
  return binding;
}
