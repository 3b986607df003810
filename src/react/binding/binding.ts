import { useEffect, useInsertionEffect, useRef, version } from 'react';
import { type Callout, collectCallouts } from '../../core/scheduler/callouts.js';
import type { Scope } from '../../core/scheduler/scope.js';

/** React forbids state updates in insertion effects, so what a commit has to tell users' code waits here. */
const callouts: Callout[] = [];
/** Bindings that may have been unmounted, and may get no further effect to tell them so. */
const doubtful: Binding<never>[] = [];
let reviewIsQueued = false;

function makeCallouts(): void {
  if (callouts.length > 0) for (const callout of callouts.splice(0)) callout();
}

function review(): void {
  reviewIsQueued = false;
  for (const binding of doubtful.splice(0)) binding.review();
  makeCallouts();
}

function queueReview(): void {
  if (!reviewIsQueued) queueMicrotask(review);
  reviewIsQueued = true;
}

/**
 * Before 19.2, React skips insertion cleanup for a component that unmounts while suspended. It has no
 * `<Activity>` either, so there a passive cleanup that is not followed at once by a set-up is an unmount.
 */
export function lacksActivity(): boolean {
  return /^(18|19\.[01])\./.test(version);
}

/**
 * The one place where a handle is tied to a component's life. It tells these apart by two effects:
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
  /** Between the insertion effect's cleanup and its set-up; for good, if no set-up follows. */
  protected gone = false;
  private hidden = false;
  private ended = false;
  private lastProblem: string | undefined = undefined;

  constructor(readonly scope: Scope) {}

  /** Takes on a commit's arguments. It may throw for a bad one. */
  protected abstract update(args: Args): void;
  /** An argument was bad. */
  protected abstract makeIdle(): void;
  protected abstract setShown(shown: boolean): void;
  protected abstract end(): void;

  /** The insertion effect. */
  commit(args: Args): () => void {
    this.gone = false;
    collectCallouts(callouts, () => {
      try {
        this.update(args);
        this.lastProblem = undefined;
      } catch (error) {
        this.makeIdle();
        this.complain(error);
      }
    });
    if (callouts.length > 0) queueReview();
    return () => {
      this.gone = true;
      this.doubt();
    };
  }

  /** The passive effect. */
  connect(): () => void {
    this.hidden = false;
    this.setShown(true);
    return () => {
      if (this.gone) return this.review();
      this.hidden = true;
      this.setShown(false);
      if (lacksActivity()) this.doubt();
    };
  }

  review(): void {
    if (this.ended || !(this.gone || (this.hidden && lacksActivity()))) return;
    this.ended = true;
    this.end();
  }

  /** Reports an error, unless it is the same as the last. */
  protected complain(error: unknown): void {
    if (String(error) === this.lastProblem) return;
    this.lastProblem = String(error);
    callouts.push(() => this.reportProblem(error));
  }

  protected reportProblem(error: unknown): void {
    this.scope.report(error);
  }

  private doubt(): void {
    doubtful.push(this);
    queueReview();
  }
}

export function useBinding<Args, Bound extends Binding<Args>>(create: () => Bound, args: Args): Bound {
  // Not `useMemo`, which Fast Refresh recomputes; not state, which costs a mount more.
  const held = useRef<Bound | undefined>(undefined);
  const binding = (held.current ??= create());
  useInsertionEffect(() => binding.commit(args));
  useEffect(() => binding.connect(), [binding]);
  useEffect(makeCallouts);
  return binding;
}
