'use client';

import { type ReactElement, type ReactNode, useContext } from 'react';
import { checkClock } from '../core/clock/clock.js';
import { frameClock } from '../core/clock/frame-clock.js';
import { loopOf } from '../core/scheduler/loop.js';
import { checkScheduler, SchedulerCore } from '../core/scheduler/scheduler.js';
import type { Scheduler, SchedulerOptions } from '../core/scheduler/types.js';
import { checkOptional, checkTimeScale } from '../core/values/checks.js';
import { Binding, useBinding } from './binding/binding.js';
import { SchedulerContext } from './context.js';
import { keyOf } from './key-of.js';

/** Props of `<TimerProvider>`. `whenHidden`, `independent` and `label` are read once. */
export interface TimerProviderProps extends SchedulerOptions {
  /** Holds a pause reason of its own, apart from `pause()` and `resume()`. */
  paused?: boolean;
  /** A scheduler of yours to use as it is. The provider never disposes it. */
  scheduler?: Scheduler;
  children?: ReactNode;
}

const CALLER = 'TimerProvider';

function schedulerFor(props: TimerProviderProps, outer: SchedulerCore | undefined): SchedulerCore {
  const { scheduler, clock, label, whenHidden, independent } = props;
  if (scheduler) return checkScheduler(CALLER, scheduler);
  const parent = clock ? undefined : outer;
  const loop = parent?.loop ?? loopOf(checkClock(CALLER, clock ?? frameClock()));
  return new SchedulerCore(CALLER, loop, parent, { label, whenHidden, independent });
}

class ProviderBinding extends Binding<TimerProviderProps> {
  private readonly reason = Symbol('paused');
  private readonly adopted: boolean;
  /** What an adopted scheduler had of its own, and gets back. */
  private readonly own: Pick<SchedulerCore, 'onError' | 'getWallTime'>;
  private timeScale: number | undefined;

  constructor(
    scheduler: SchedulerCore,
    props: TimerProviderProps,
    private problem?: unknown,
  ) {
    super(scheduler);
    this.adopted = scheduler === props.scheduler;
    // A scope of its own always has a `getWallTime`, so that its dates follow one that is given later.
    const { onError, getWallTime } = scheduler;
    this.own = { onError, getWallTime: this.adopted ? getWallTime : () => scheduler.inheritedWallTime };
    try {
      // Children commit before their provider, and must find its props in force.
      if (!this.adopted) this.apply(props);
    } catch {
      // The commit reports it.
    }
  }

  protected update(props: TimerProviderProps): void {
    this.scheduler.open();
    if (this.problem) this.complain(this.problem);
    this.problem = undefined;
    this.apply(props);
  }

  protected makeIdle(): void {
    // A bad prop leaves its last good value in force.
  }

  protected setShown(): void {
    // Hooks hold their own timers while hidden, and cooldowns need the scope's time to flow.
  }

  protected end(): void {
    if (!this.adopted) return this.scheduler.dispose();
    this.scheduler.setReason(this.reason, false);
    Object.assign(this.scheduler, this.own);
  }

  private apply({ onError, getWallTime, paused, timeScale }: TimerProviderProps): void {
    const { scheduler, own } = this;
    scheduler.onError = checkOptional(CALLER, 'onError', 'function', onError) ?? own.onError;
    scheduler.getWallTime = checkOptional(CALLER, 'getWallTime', 'function', getWallTime) ?? own.getWallTime;
    scheduler.setReason(this.reason, checkOptional(CALLER, 'paused', 'boolean', paused) ?? false);
    // Only on a change, so that a scale set through the scheduler holds until then.
    if (timeScale !== this.timeScale) scheduler.timeScale = checkTimeScale(CALLER, timeScale ?? 1);
    this.timeScale = timeScale;
  }
}

function bind(props: TimerProviderProps, outer: SchedulerCore | undefined): ProviderBinding {
  try {
    return new ProviderBinding(schedulerFor(props, outer), props);
  } catch (error) {
    return new ProviderBinding(schedulerFor({}, outer), props, error);
  }
}

function Provider(props: TimerProviderProps): ReactElement {
  const outer = useContext(SchedulerContext);
  const { scheduler } = useBinding(() => bind(props, outer), props);
  return <SchedulerContext.Provider value={scheduler}>{props.children}</SchedulerContext.Provider>;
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
