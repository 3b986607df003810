import { EveryFrame } from '../kinds/every-frame.js';
import { type TimerCallback, TimerCore } from '../kinds/timer.js';
import { checkFrames, checkRepeatOptions, checkTimerOptions, startTimer } from '../kinds/timer-settings.js';
import { planDelay, planFrames, planTest, wait } from '../kinds/waits.js';
import { Alarm } from '../runtime/alarm.js';
import { effectiveScale } from '../runtime/effective-scale.js';
import { frameLineOf } from '../runtime/frame-line.js';
import { post } from '../runtime/post-phase.js';
import { guard } from '../runtime/report.js';
import { loopFor, steadyScope } from '../runtime/roots.js';
import { readReason, Scope } from '../runtime/scope.js';
import type { Scheduler, schedulerBrand, SchedulerOptions, ScopeOptions } from '../types/scheduler.js';
import type {
  EveryFrameOptions,
  FramesOptions,
  RepeatOptions,
  Timer,
  TimerOptions,
  WaitForOptions,
  WaitOptions,
} from '../types/timer.js';
import { checkOptional, checkType, readOptions } from '../values/checks.js';
import { type DelayLike, readDelay } from '../values/delay.js';
import { type Duration, readPeriod, readSpan } from '../values/duration.js';
import { refuseLooseCall } from '../values/errors.js';
import { tidy } from '../values/rounding.js';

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
    this.core.setTimeScale('scheduler', timeScale);
  }

  get effectiveTimeScale(): number {
    return effectiveScale(this.core);
  }

  get wallTime(): number {
    return this.core.wall.read();
  }

  setTimeScale(scale: number): void {
    scopeOf(this, 'setTimeScale').setTimeScale('setTimeScale', scale);
  }

  pauseFor(duration: Duration): void {
    const scope = scopeOf(this, 'pauseFor');
    const time = readSpan('pauseFor', 'duration', duration);
    if (time === 0 || scope.disposed) return;
    const reason = Symbol('pauseFor');
    const resume = (): void => {
      alarm.clear();
      scope.setDisposeListener(resume, false);
      scope.hitStops!.delete(reason);
      scope.setReason(reason, false);
    };
    const alarm = new Alarm(resume);
    alarm.set(steadyScope(scope.loop).timeLine, time);
    scope.setDisposeListener(resume, true);
    (scope.hitStops ??= new Set()).add(reason);
    scope.setReason(reason, true);
  }

  pause(reason?: string): void {
    scopeOf(this, 'pause').setReason(readReason('pause', reason), true);
  }

  resume(reason?: string): void {
    scopeOf(this, 'resume').setReason(readReason('resume', reason), false);
  }

  subscribe(listener: () => void): () => void {
    return this.core.subscribe(listener);
  }

  scope(options?: ScopeOptions): Scheduler {
    return schedulerOf(new Scope('scope', this.core.loop, this.core, options).open());
  }

  clear(): void {
    scopeOf(this, 'clear').clear();
  }

  dispose(): void {
    scopeOf(this, 'dispose').dispose();
  }

  timeout(callback: TimerCallback, delay: DelayLike, options?: TimerOptions): Timer {
    checkType('timeout', 'callback', 'function', callback);
    const timer = new TimerCore(this.core, callback).setDelay(readDelay('timeout', 'delay', delay));
    return startTimer(timer, checkTimerOptions('timeout', options));
  }

  repeat(callback: TimerCallback, period: Duration, options?: RepeatOptions): Timer {
    checkType('repeat', 'callback', 'function', callback);
    const timer = new TimerCore(this.core, callback).setDelay(readPeriod('repeat', 'period', period));
    const checked = checkRepeatOptions('repeat', options);
    timer.setRepeatOptions(checked);
    timer.setTimes(checked.times ?? Infinity);
    return startTimer(timer, checked);
  }

  frames(callback: TimerCallback, frames: number, options?: FramesOptions): Timer {
    checkType('frames', 'callback', 'function', callback);
    const checked = checkTimerOptions('frames', options);
    const timer = new TimerCore(this.core, callback, frameLineOf(this.core)).setDelay(
      checkFrames('frames', frames, checked.times),
    );
    timer.setTimes(checked.times ?? 1);
    return startTimer(timer, checked);
  }

  everyFrame(callback: (delta: number) => void, options?: EveryFrameOptions): Timer {
    const timer = new EveryFrame(this.core, checkType('everyFrame', 'callback', 'function', callback));
    const checked = checkTimerOptions('everyFrame', options);
    timer.configure('everyFrame', checked);
    return startTimer(timer, checked);
  }

  post(callback: () => void): void {
    checkType('post', 'callback', 'function', callback);
    const { core } = this;
    const { clearCount } = core;
    if (!core.disposed)
      post(core.loop, () => clearCount === core.clearCount && guard(core.errors, callback, undefined));
  }

  wait(delay: DelayLike, options?: WaitOptions): Promise<boolean> {
    return wait('wait', this.core, planDelay('wait', this.core, delay), options);
  }

  waitFrames(frames: number, options?: WaitOptions): Promise<boolean> {
    return wait('waitFrames', this.core, planFrames('waitFrames', this.core, frames), options);
  }

  waitFor(test: () => boolean, options?: WaitForOptions): Promise<boolean> {
    return wait('waitFor', this.core, planTest('waitFor', this.core, test, options), options);
  }
}

/** The scope of the scheduler that a method was called on. */
function scopeOf(self: unknown, method: string): Scope {
  return self instanceof SchedulerHandle ? self.core : refuseLooseCall(method, 'scheduler', self);
}

const schedulers = /* @__PURE__ */ new WeakMap<Scope, Scheduler>();

/** A scope's public face, which is made when first asked for. */
export function schedulerOf(scope: Scope): Scheduler {
  if (!schedulers.has(scope)) schedulers.set(scope, new SchedulerHandle(scope));
  return schedulers.get(scope)!;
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
  const { clock, onError, getWallTime } = readOptions(caller, options);
  const scope = new Scope(caller, loopFor(caller, clock), undefined, options);
  scope.errors.onError = checkOptional(caller, 'onError', 'function', onError);
  scope.setWallSource(checkOptional(caller, 'getWallTime', 'function', getWallTime));
  return schedulerOf(scope.open());
}
