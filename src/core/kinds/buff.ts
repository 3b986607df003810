import { guard } from '../runtime/report.js';
import { checkScheduler } from '../runtime/roots.js';
import { Runnable } from '../timed/runnable.js';
import { beginChange } from '../timed/span.js';
import type { Scheduler } from '../types/scheduler.js';
import type { IgnoredEvent, Timed } from '../types/timer.js';
import { checkCount, checkOptional, checkPositiveInteger, readOptions } from '../values/checks.js';
import { type Duration, readLimit, readPeriod } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { Grid, tidy, TOLERANCE } from '../values/rounding.js';

/** Options of `createBuff` and `useBuff`. */
export interface BuffOptions {
  /** Default: 1. */
  maxStacks?: number;
  /** The share of its duration that a refresh may keep of the time that was left. Default: 0. */
  carry?: number;
  /** The time between calls of `onTick`. They begin one tick after it is applied, and keep their beat through a refresh. */
  tick?: Duration;
  onTick?: (stacks: number) => void;
  /** Called when it has run out, after any tick that falls on the end. */
  onEnd?: () => void;
  /** A name for error reports and the inspector. */
  label?: string;
}

/** An effect that stacks, ticks and wears off. It is idle until applied, and done once it has run out. */
export interface Buff extends Timed {
  /** 0 unless it is running or paused. */
  readonly stacks: number;
  /** Adds stacks (default: 1), up to `maxStacks`, and starts or refreshes its time. */
  apply(options?: { stacks?: number; duration?: Duration } | IgnoredEvent): void;
  /** Takes stacks away (default: all). With none left it is idle, and `onEnd` is not called. */
  remove(stacks?: number | IgnoredEvent): void;
}

/** Where a buff has got to, apart from its time served. Times count from its latest refresh. */
export interface BuffProgress {
  total: number;
  nextTick: number;
  stacks: number;
  ticks: number;
}

/** Its span runs from the latest refresh to the next tick or the end, whichever comes first. */
export class BuffCore extends Runnable implements Buff {
  readonly kind = 'buff';
  /** It keeps its last values after the end, for a tab that has yet to make the last calls. */
  state: BuffProgress = { total: 0, nextTick: Infinity, stacks: 0, ticks: 0 };

  private settings = { duration: 0, maxStacks: 1, carry: 0, tick: Infinity };
  private onTick: ((stacks: number) => void) | undefined = undefined;
  private onEnd: (() => void) | undefined = undefined;
  private readonly grid = new Grid();

  override get duration(): number {
    return this.status === 'idle' ? this.settings.duration : this.state.total;
  }

  get stacks(): number {
    return this.live ? this.state.stacks : 0;
  }

  apply(options?: { stacks?: number; duration?: Duration }): void {
    beginChange(this, 'apply');
    const { maxStacks, carry, tick } = this.settings;
    const given = checkOptional('apply', 'options', 'object', options);
    const stacks = Math.min(maxStacks, this.stacks + checkPositiveInteger('apply', 'stacks', given?.stacks ?? 1));
    const duration = readLimit('apply', 'duration', given?.duration ?? this.settings.duration);
    if (!this.canStart) return;
    if (!this.live) {
      this.state = { total: duration, nextTick: tick, stacks, ticks: 0 };
      return void this.startRun();
    }
    // One that has run out, short of its wake, is refreshed as of its end, so that no tick is lost and none is added.
    const { total, nextTick, ticks } = this.state;
    const served = Math.min(this.served, total);
    const kept = carry > 0 ? Math.min(total - served, carry * duration) : 0;
    this.restoreProgress({ total: tidy(duration + kept), nextTick: nextTick - served, stacks, ticks }, 0);
    this.notify();
  }

  remove(stacks: number = Infinity): void {
    beginChange(this, 'remove');
    const left = this.stacks - checkCount('remove', 'stacks', stacks);
    if (!this.live) return;
    if (left <= 0) return this.reset();
    this.state = { ...this.state, stacks: left };
    this.notify();
  }

  /** Checks and applies its settings. A buff that is going on keeps its time and its next tick. */
  configure(caller: string, duration: Duration, options: BuffOptions | undefined): void {
    const { maxStacks, carry, tick, onTick, onEnd, label } = readOptions(caller, options);
    if (carry != null && !(Number.isFinite(carry) && carry >= 0))
      refuse(caller, 'carry', 'a share of 0 or more', carry);
    if (onTick && tick == null) refuse(caller, 'tick', 'a duration when there is an onTick', tick);
    const settings = {
      duration: readLimit(caller, 'duration', duration),
      maxStacks: checkCount(caller, 'maxStacks', maxStacks ?? 1),
      carry: carry ?? 0,
      tick: readPeriod(caller, 'tick', tick ?? Infinity),
    };
    this.setLabel(checkOptional(caller, 'label', 'string', label));
    this.onTick = checkOptional(caller, 'onTick', 'function', onTick);
    this.onEnd = checkOptional(caller, 'onEnd', 'function', onEnd);
    this.settings = settings;
  }

  /** Puts a live buff there. */
  restoreProgress(state: BuffProgress, served: number): void {
    this.state = { ...state, stacks: Math.min(state.stacks, this.settings.maxStacks) };
    this.setSpan(this.nextEvent, served);
  }

  callOnTick(): void {
    if (this.onTick) guard(this, this.onTick, this.state.stacks);
  }

  callOnEnd(): void {
    if (this.onEnd && !this.retired) guard(this, this.onEnd, undefined);
  }

  fire(): void {
    if (this.keeper?.beforeFire() === false) return;
    const isTick = this.ticksNext;
    if (isTick) this.passTick();
    else this.end(true);
    if (this.keeper?.afterFire() !== false) {
      if (isTick) this.callOnTick();
      else this.callOnEnd();
    }
    this.notify();
  }

  protected onStart(): void {
    this.setSpan(this.nextEvent, 0);
  }

  private get ticksNext(): boolean {
    return this.state.nextTick < Infinity && this.state.nextTick <= this.state.total + TOLERANCE;
  }

  private get nextEvent(): number {
    return Math.min(this.state.nextTick, this.state.total);
  }

  private passTick(): void {
    const { state } = this;
    const { tick } = this.settings;
    const nextTick = tick < Infinity ? this.grid.next(state.nextTick, tick) : tick;
    this.state = { ...state, nextTick, ticks: state.ticks + 1 };
    const { nextEvent } = this;
    const gap = (nextEvent < Infinity ? nextEvent : 0) - this.length;
    this.setNextSpan(this.deadline + gap, nextEvent, this.countTowardsBurst());
  }
}

/**
 * Makes a buff, idle until it is applied.
 *
 * @example
 * const poison = createBuff(scheduler, '6s', { maxStacks: 5, tick: '1s', onTick: (stacks) => hurt(2 * stacks) });
 * poison.apply();
 */
export function createBuff(scheduler: Scheduler, duration: Duration, options?: BuffOptions): Buff {
  const buff = new BuffCore(checkScheduler('createBuff', scheduler));
  buff.configure('createBuff', duration, options);
  return buff;
}
