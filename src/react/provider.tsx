'use client';

import { type ReactElement, type ReactNode, useContext, useState } from 'react';
import type { Scheduler, SchedulerOptions } from '../core/index.js';
import {
  attempt,
  checkOptional,
  checkOptions,
  checkScheduler,
  DEV,
  loopFor,
  Problem,
  SCHEDULER_OPTIONS,
  Scope,
  SCOPE_OPTIONS,
} from '../core/inner.js';
import { ScopeContext } from './context.js';
import { keyOf } from './key-of.js';
import { Binding, useBinding } from './lifecycle/binding.js';

/** Props of `<TimerProvider>`. `whenHidden`, `independent`, `realTime`, `exact` and `label` are read once. */
export interface TimerProviderProps extends SchedulerOptions {
  /** Holds a pause reason of its own, apart from `pause()` and `resume()`. */
  paused?: boolean;
  /** A scheduler of yours to use as it is. The provider never disposes it. */
  scheduler?: Scheduler;
  children?: ReactNode;
}

const CALLER = 'TimerProvider';

function scopeFor(props: TimerProviderProps, outer: Scope | undefined): Scope {
  const { scheduler, clock, label, whenHidden, independent, realTime, exact } = props;
  if (scheduler != null) return checkScheduler(CALLER, scheduler);
  const parent = clock == null ? outer : undefined;
  const loop = parent?.loop ?? loopFor(CALLER, clock);
  return new Scope(CALLER, loop, parent, { label, whenHidden, independent, realTime, exact });
}

type Handlers = Pick<SchedulerOptions, 'onError' | 'getWallTime'>;

/** For each scope: its own handlers, and then those of each provider that has it. A new one mounts before the old one ends. */
const handlersOf = /* @__PURE__ */ new WeakMap<Scope, Set<Handlers>>();

/** Adds, renews or removes a provider's handlers. Of each sort, the last that is given is in force. */
function setHandlers(scope: Scope, handlers: Handlers, on: boolean): void {
  const own = { onError: scope.onError, getWallTime: scope.wall.getWallTime };
  const all = handlersOf.get(scope) ?? new Set<Handlers>([own]);
  handlersOf.set(scope, all);
  all[on ? 'add' : 'delete'](handlers);
  const latestFirst = [...all].reverse();
  scope.onError = latestFirst.find(({ onError }) => onError)?.onError;
  scope.setWallSource(latestFirst.find(({ getWallTime }) => getWallTime)?.getWallTime);
}

class ProviderBinding extends Binding<TimerProviderProps> {
  private readonly handlers: Handlers = {};
  private readonly adopted: boolean;
  /** What was wrong with its first props, until that is reported. */
  private firstProblem: Problem | undefined | void;
  private timeScale: number | undefined;

  constructor(props: TimerProviderProps, outer: Scope | undefined) {
    const scope = attempt(() => scopeFor(props, outer));
    super(scope instanceof Problem ? scopeFor({}, outer) : scope);
    this.adopted = !!props.scheduler && scope === this.scope;
    // Children read the wall time, and whether they are paused, as they render.
    const problem = this.adopted ? undefined : attempt(() => this.apply(props));
    this.firstProblem = scope instanceof Problem ? scope : problem;
  }

  /** A bad prop leaves its last good value in force. */
  protected update(props: TimerProviderProps): void {
    this.scope.open();
    if (this.firstProblem) this.reportOnce(this.firstProblem.error);
    this.firstProblem = undefined;
    this.apply(props);
  }

  // Hiding changes nothing here: hooks hold their own timers, and cooldowns need the scope's time to flow.

  protected override onUnmount(): void {
    if (!this.adopted) return this.scope.dispose();
    this.scope.setReason(this, false);
    setHandlers(this.scope, this.handlers, false);
  }

  private apply(props: TimerProviderProps): void {
    const { scope, handlers } = this;
    const { onError, getWallTime, paused, timeScale } = props;
    // First, so that a good `onError` hears of any bad prop.
    if (DEV) checkOptional(CALLER, 'onError', 'function', onError);
    handlers.onError = onError;
    setHandlers(scope, handlers, true);
    if (DEV) checkOptions(CALLER, props, SCOPE_OPTIONS, SCHEDULER_OPTIONS, { scheduler: 'own', children: 'own' });
    handlers.getWallTime = getWallTime;
    setHandlers(scope, handlers, true);
    scope.setReason(this, !!paused);
    // Only on a change, so that a scale set through the scheduler holds until then.
    if (timeScale !== this.timeScale) scope.setTimeScale(CALLER, timeScale ?? 1);
    this.timeScale = timeScale;
  }
}

/** It stands before the children, so that its effect has applied the props by the time that theirs run. */
function Commit({ binding, props }: { binding: ProviderBinding; props: TimerProviderProps }): null {
  useBinding(() => binding, props);
  return null;
}

function Provider(props: TimerProviderProps): ReactElement {
  const outer = useContext(ScopeContext);
  const [binding] = useState(() => new ProviderBinding(props, outer));
  return (
    <ScopeContext.Provider value={binding.scope}>
      <Commit binding={binding} props={props} />
      {props.children}
    </ScopeContext.Provider>
  );
}

/**
 * Gives the hooks below it a scheduler. The outermost provider, or one with a `clock`, makes a new one; a nested
 * provider is a scope of its parent. A new `clock` or `scheduler` remounts the children.
 *
 * @example
 * <TimerProvider paused={menuIsOpen} timeScale={slowMotion ? 0.25 : 1}><Game /></TimerProvider>
 */
export function TimerProvider(props: TimerProviderProps): ReactElement {
  return <Provider key={keyOf(props.scheduler ?? props.clock)} {...props} />;
}
