import { checkClock } from '../clock/clock.js';
import { frameClock } from '../clock/frame-clock.js';
import { checkOptional, checkType } from '../values/checks.js';
import { type Delay, readDelay } from '../values/delay.js';
import { type Duration, readPeriod } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { EveryFrame, readFrameSettings } from './every-frame.js';
import { loopOf } from './loop.js';
import { guard } from './report.js';
import { Scope } from './scope.js';
import { makeTimer, type TimerCallback } from './timer.js';
import {
  applyRepeatOptions,
  checkFrames,
  checkRepeatOptions,
  checkTimerOptions,
  startTimer,
} from './timer-settings.js';
import type {
  EveryFrameOptions,
  FramesOptions,
  RepeatOptions,
  Scheduler,
  schedulerBrand,
  SchedulerOptions,
  ScopeOptions,
  Timer,
  TimerOptions,
  WaitForOptions,
  WaitOptions,
} from './types.js';
import { planDelay, planFrames, planTest, wait } from './waits.js';

/** A scope with the methods that make timers. Each checks all its arguments before it changes anything. */
export class SchedulerCore extends Scope implements Scheduler {
  declare readonly [schedulerBrand]: true;

  scope(options?: ScopeOptions): Scheduler {
    return new SchedulerCore('scope', this.loop, this, options).open();
  }

  timeout(callback: TimerCallback, delay: Delay, options?: TimerOptions): Timer {
    checkType('timeout', 'callback', 'function', callback);
    const timer = makeTimer(this.timeLine, callback, readDelay('timeout', 'delay', delay));
    return startTimer(timer, checkTimerOptions('timeout', options));
  }

  repeat(callback: TimerCallback, period: Duration, options?: RepeatOptions): Timer {
    checkType('repeat', 'callback', 'function', callback);
    const timer = makeTimer(this.timeLine, callback, readPeriod('repeat', 'period', period));
    const checked = checkRepeatOptions('repeat', options);
    applyRepeatOptions(timer, checked);
    timer.ownRepeat.times = checked.times ?? Infinity;
    return startTimer(timer, checked);
  }

  frames(callback: TimerCallback, frames: number, options?: FramesOptions): Timer {
    checkType('frames', 'callback', 'function', callback);
    const checked = checkTimerOptions('frames', options);
    const timer = makeTimer(this.frameLine, callback, checkFrames('frames', frames, checked.times));
    timer.ownRepeat.times = checked.times ?? 1;
    return startTimer(timer, checked);
  }

  everyFrame(callback: (delta: number) => void, options?: EveryFrameOptions): Timer {
    const timer = new EveryFrame(this.timeLine, checkType('everyFrame', 'callback', 'function', callback));
    const checked = checkTimerOptions('everyFrame', options);
    timer.configure(readFrameSettings('everyFrame', checked));
    return startTimer(timer, checked);
  }

  post(callback: () => void): void {
    checkType('post', 'callback', 'function', callback);
    const { clearCount, disposed } = this;
    if (!disposed) this.loop.posts.add(() => clearCount === this.clearCount && guard(this, callback, undefined));
  }

  wait(delay: Delay, options?: WaitOptions): Promise<boolean> {
    return wait('wait', this, planDelay('wait', this, delay), options);
  }

  waitFrames(frames: number, options?: WaitOptions): Promise<boolean> {
    return wait('waitFrames', this, planFrames('waitFrames', this, frames), options);
  }

  waitFor(test: () => boolean, options?: WaitForOptions): Promise<boolean> {
    return wait('waitFor', this, planTest('waitFor', this, test, options), options);
  }
}

export function checkScheduler(caller: string, scheduler: Scheduler): SchedulerCore {
  if (scheduler instanceof SchedulerCore) return scheduler;
  return refuse(caller, 'scheduler', 'a tickloom scheduler', scheduler, false);
}

/**
 * Makes a scheduler. By default it runs on the page's one frame clock, at normal speed.
 *
 * @example
 * const scheduler = createScheduler();
 * const fuse = scheduler.timeout(explode, '3s');
 * scheduler.timeScale = 0.5;
 */
export function createScheduler(options?: SchedulerOptions): Scheduler {
  const caller = 'createScheduler';
  const { clock, onError, getWallTime } = checkOptional(caller, 'options', 'object', options) ?? {};
  const loop = loopOf(checkClock(caller, clock ?? frameClock()));
  const scheduler = new SchedulerCore(caller, loop, undefined, options);
  scheduler.onError = checkOptional(caller, 'onError', 'function', onError);
  scheduler.getWallTime = checkOptional(caller, 'getWallTime', 'function', getWallTime);
  return scheduler.open();
}

let fallback: SchedulerCore | undefined;

/** The scheduler of hooks outside any provider, and of pools that are given none. */
export function defaultScheduler(): SchedulerCore {
  if (!fallback || fallback.disposed) fallback = createScheduler() as SchedulerCore;
  return fallback;
}
