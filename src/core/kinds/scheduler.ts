import { effectiveScale } from '../kernel/effective-scale.js';
import { frameLineOf } from '../kernel/frame-line.js';
import { post } from '../kernel/post-phase.js';
import { guard } from '../kernel/report.js';
import { defaultScope, loopFor } from '../kernel/roots.js';
import { RUN_OPTIONS, START_OPTIONS } from '../kernel/runnable.js';
import { readReason, SCHEDULER_OPTIONS, Scope, SCOPE_OPTIONS } from '../kernel/scope.js';
import { sizeOf } from '../kernel/span.js';
import type { Scheduler, SchedulerOptions, ScopeOptions } from '../types/scheduler.js';
import type {
  EveryFrameOptions,
  FramesOptions,
  RepeatOptions,
  Timer,
  TimerOptions,
  WaitForOptions,
  WaitOptions,
} from '../types/timer.js';
import { checkType } from '../values/checks.js';
import { type Delay, readDelay } from '../values/delay.js';
import { DEV } from '../values/development.js';
import { type Duration, readFiniteDuration, readPeriod } from '../values/duration.js';
import { refuseLooseCall } from '../values/errors.js';
import { checkOptions, readOptions } from '../values/options.js';
import { tidy } from '../values/rounding.js';
import { startHitStop } from './hit-stop.js';
import { createEveryFrame, EVERY_FRAME_OPTIONS, everyFrameSettings } from './timer/every-frame.js';
import {
  checkCallback,
  checkFrames,
  FRAMES_OPTIONS,
  framesSettings,
  REPEAT_OPTIONS,
  repeatSettings,
  timeoutSettings,
  type TimerCallback,
} from './timer/settings.js';
import { createTimer } from './timer/timer.js';
import { planDelay, planFrames, planTest, wait } from './waits.js';

/** The public face of a scope. Each method checks all its arguments before it changes anything. */
class SchedulerHandle implements Scheduler {
  declare readonly '~tickloom': 'scheduler';

  constructor(readonly core: Scope) {}

  get now(): number {
    return tidy(this.core.timeLine.now);
  }

  get size(): number {
    return sizeOf(this.core);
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
    const time = readFiniteDuration('pauseFor', 'duration', duration);
    if (time > 0 && !scope.disposed) startHitStop(scope, time);
  }

  pause(reason?: string): void {
    scopeOf(this, 'pause').setReason(readReason('pause', reason), true);
  }

  resume(reason?: string): void {
    scopeOf(this, 'resume').setReason(readReason('resume', reason), false);
  }

  subscribe(listener: () => void): () => void {
    checkType('subscribe', 'listener', 'function', listener);
    return this.core.subscribe((flowChanged) => flowChanged && listener());
  }

  scope(options?: ScopeOptions): Scheduler {
    if (DEV) checkOptions('scope', options, SCOPE_OPTIONS);
    return schedulerOf(new Scope('scope', this.core.loop, this.core, options).open());
  }

  clear(): void {
    scopeOf(this, 'clear').clear();
  }

  dispose(): void {
    scopeOf(this, 'dispose').dispose();
  }

  timeout(callback: TimerCallback, delay: Delay, options?: TimerOptions): Timer {
    const caller = 'timeout';
    if (DEV) checkOptions(caller, options, RUN_OPTIONS, START_OPTIONS);
    return createTimer(
      this.core,
      timeoutSettings(checkCallback(caller, callback), readDelay(caller, 'delay', delay, this.core.wall)),
    ).begin(options);
  }

  repeat(callback: TimerCallback, period: Duration, options?: RepeatOptions): Timer {
    const caller = 'repeat';
    if (DEV) checkOptions(caller, options, RUN_OPTIONS, START_OPTIONS, REPEAT_OPTIONS);
    const settings = repeatSettings(
      caller,
      checkCallback(caller, callback),
      readPeriod(caller, 'period', period),
      options,
    );
    return createTimer(this.core, settings).begin(options);
  }

  frames(callback: TimerCallback, frames: number, options?: FramesOptions): Timer {
    const caller = 'frames';
    if (DEV) checkOptions(caller, options, RUN_OPTIONS, START_OPTIONS, FRAMES_OPTIONS);
    const settings = framesSettings(
      caller,
      checkCallback(caller, callback),
      checkFrames(caller, 'frames', frames),
      options,
    );
    return createTimer(this.core, settings, frameLineOf(this.core)).begin(options);
  }

  everyFrame(callback: (delta: number) => void, options?: EveryFrameOptions): Timer {
    const caller = 'everyFrame';
    if (DEV) checkOptions(caller, options, RUN_OPTIONS, START_OPTIONS, EVERY_FRAME_OPTIONS);
    return createEveryFrame(this.core, everyFrameSettings(caller, callback, options)).begin(options);
  }

  post(callback: () => void): void {
    checkType('post', 'callback', 'function', callback);
    const { core } = this;
    const { clearCount } = core;
    if (!core.disposed) post(core.loop, () => clearCount === core.clearCount && guard(core, callback, undefined));
  }

  wait(delay: Delay, options?: WaitOptions): Promise<boolean> {
    if (DEV) checkOptions('wait', options, RUN_OPTIONS);
    return wait('wait', this.core, planDelay('wait', this.core, delay), options);
  }

  waitFrames(frames: number, options?: WaitOptions): Promise<boolean> {
    if (DEV) checkOptions('waitFrames', options, RUN_OPTIONS);
    return wait('waitFrames', this.core, planFrames('waitFrames', this.core, frames), options);
  }

  waitFor(test: () => boolean, options?: WaitForOptions): Promise<boolean> {
    if (DEV) checkOptions('waitFor', options, RUN_OPTIONS, { timeout: 'own' });
    return wait('waitFor', this.core, planTest('waitFor', this.core, test, options), options);
  }
}

/** The scope of the scheduler that a method was called on. */
function scopeOf(self: unknown, method: string): Scope {
  if (DEV && !(self instanceof SchedulerHandle)) refuseLooseCall(method, 'scheduler', self);
  return (self as SchedulerHandle).core;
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
  if (DEV) checkOptions(caller, options, SCOPE_OPTIONS, SCHEDULER_OPTIONS);
  const { clock, onError, getWallTime } = readOptions(options);
  const scope = new Scope(caller, loopFor(caller, clock), undefined, options);
  scope.onError = onError;
  scope.setWallSource(getWallTime);
  return schedulerOf(scope.open());
}

/**
 * Gives the scheduler that hooks use outside any provider: for timers in a store or a class. On a server, make a
 * scheduler for each request instead.
 *
 * @example
 * getDefaultScheduler().timeout(() => store.dismiss(id), '5s');
 */
export function getDefaultScheduler(): Scheduler {
  return schedulerOf(defaultScope());
}
