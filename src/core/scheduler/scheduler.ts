import { checkOptional, checkType } from '../values/checks.js';
import { type Delay, readDelay } from '../values/delay.js';
import { type Duration, readPeriod } from '../values/duration.js';
import { tidy } from '../values/rounding.js';
import { EveryFrame, readFrameSettings } from './every-frame.js';
import { post } from './post-queue.js';
import { guard } from './report.js';
import { loopFor } from './roots.js';
import { Scope } from './scope.js';
import { readReason } from './timed.js';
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

/** The public face of a scope. Each method checks all its arguments before it changes anything. */
class SchedulerHandle implements Scheduler {
  declare readonly [schedulerBrand]: true;

  constructor(readonly core: Scope) {}

  get now(): number {
    return tidy(this.core.timeLine.now);
  }

  get size(): number {
    return this.core.size;
  }

  get paused(): boolean {
    return this.core.paused;
  }

  get timeScale(): number {
    return this.core.timeScale;
  }

  set timeScale(timeScale: number) {
    this.core.timeScale = timeScale;
  }

  pause(reason?: string): void {
    this.core.setReason(readReason('pause', reason), true);
  }

  resume(reason?: string): void {
    this.core.setReason(readReason('resume', reason), false);
  }

  subscribe(listener: () => void): () => void {
    return this.core.subscribe(listener);
  }

  scope(options?: ScopeOptions): Scheduler {
    return schedulerOf(new Scope('scope', this.core.loop, this.core, options).open());
  }

  clear(): void {
    this.core.clear();
  }

  dispose(): void {
    this.core.dispose();
  }

  timeout(callback: TimerCallback, delay: Delay, options?: TimerOptions): Timer {
    checkType('timeout', 'callback', 'function', callback);
    const timer = makeTimer(this.core.timeLine, callback, readDelay('timeout', 'delay', delay));
    return startTimer(timer, checkTimerOptions('timeout', options));
  }

  repeat(callback: TimerCallback, period: Duration, options?: RepeatOptions): Timer {
    checkType('repeat', 'callback', 'function', callback);
    const timer = makeTimer(this.core.timeLine, callback, readPeriod('repeat', 'period', period));
    const checked = checkRepeatOptions('repeat', options);
    applyRepeatOptions(timer, checked);
    timer.ownRepeat.times = checked.times ?? Infinity;
    return startTimer(timer, checked);
  }

  frames(callback: TimerCallback, frames: number, options?: FramesOptions): Timer {
    checkType('frames', 'callback', 'function', callback);
    const checked = checkTimerOptions('frames', options);
    const timer = makeTimer(this.core.frameLine, callback, checkFrames('frames', frames, checked.times));
    timer.ownRepeat.times = checked.times ?? 1;
    return startTimer(timer, checked);
  }

  everyFrame(callback: (delta: number) => void, options?: EveryFrameOptions): Timer {
    const timer = new EveryFrame(this.core.timeLine, checkType('everyFrame', 'callback', 'function', callback));
    const checked = checkTimerOptions('everyFrame', options);
    timer.configure(readFrameSettings('everyFrame', checked));
    return startTimer(timer, checked);
  }

  post(callback: () => void): void {
    checkType('post', 'callback', 'function', callback);
    const { core } = this;
    const { clearCount } = core;
    if (!core.disposed) post(core.loop, () => clearCount === core.clearCount && guard(core, callback, undefined));
  }

  wait(delay: Delay, options?: WaitOptions): Promise<boolean> {
    return wait('wait', this.core, planDelay('wait', this.core, delay), options);
  }

  waitFrames(frames: number, options?: WaitOptions): Promise<boolean> {
    return wait('waitFrames', this.core, planFrames('waitFrames', this.core, frames), options);
  }

  waitFor(test: () => boolean, options?: WaitForOptions): Promise<boolean> {
    return wait('waitFor', this.core, planTest('waitFor', this.core, test, options), options);
  }
}

export function schedulerOf(scope: Scope): Scheduler {
  return (scope.scheduler ??= new SchedulerHandle(scope));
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
  const scope = new Scope(caller, loopFor(caller, clock), undefined, options);
  scope.onError = checkOptional(caller, 'onError', 'function', onError);
  scope.getWallTime = checkOptional(caller, 'getWallTime', 'function', getWallTime);
  return schedulerOf(scope.open());
}
