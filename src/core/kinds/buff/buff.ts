import { atomically } from '../../kernel/callouts.js';
import { checkScheduler } from '../../kernel/roots.js';
import { RUN_OPTIONS, Runnable } from '../../kernel/runnable.js';
import { beginChange } from '../../kernel/span.js';
import type { Scheduler } from '../../types/scheduler.js';
import type { IgnoredEvent, Pausable, WaitOptions } from '../../types/timer.js';
import { checkCount, checkPositiveInteger } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { type Duration, readLimit, readPeriod } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { checkOptions, type OptionTypes, readOptions } from '../../values/options.js';
import { Grid, tidy, TOLERANCE } from '../../values/rounding.js';
import { readSyncState, SYNC_OPTIONS, type SyncState } from '../../values/sync-state.js';

/** Options of `createBuff` and `useBuff`. */
export interface BuffOptions extends WaitOptions {
  /** Default: 1. */
  maxStacks?: number;
  /** The share of its duration that a refresh may keep of the time that was left. Default: 0. */
  carry?: number;
  /** The time between calls of `onTick`. They begin one tick after it is applied, and keep their beat through a refresh. */
  tick?: Duration;
  onTick?: (stacks: number) => void;
  /** Called when it has run out, after any tick that falls on the end. */
  onEnd?: () => void;
}

/** An effect that stacks, ticks and wears off. It is idle until applied, and done once it has run out. */
export interface Buff extends Pausable {
  /** 0 unless it is running or paused. */
  readonly stacks: number;
  /** Adds stacks (default: 1), up to `maxStacks`, and starts or refreshes its time. */
  apply(options?: { stacks?: number; duration?: Duration } | IgnoredEvent): void;
  /** Takes stacks away (default: all). With none left it is idle, and `onEnd` is not called. */
  remove(stacks?: number | IgnoredEvent): void;
  /** Takes a server's or a store's word, from any status. It keeps its pauses and its beat, and its stacks unless given. */
  sync(state: SyncState & { stacks?: number }): void;
}

/** Where a buff has got to, apart from its time served. Times count from its latest refresh. */
export interface BuffProgress {
  total: number;
  nextTick: number;
  stacks: number;
  ticks: number;
}

export const BUFF_OPTIONS: OptionTypes = {
  maxStacks: 'own',
  carry: 'own',
  tick: 'own',
  onTick: 'function',
  onEnd: 'function',
};

export interface BuffSettings extends Pick<BuffOptions, 'onTick' | 'onEnd'> {
  readonly duration: number;
  readonly maxStacks: number;
  readonly carry: number;
  readonly tick: number;
}

export function buffSettings(caller: string, duration: Duration, options: BuffOptions | undefined): BuffSettings {
  const { maxStacks = 1, carry = 0, tick, onTick, onEnd } = readOptions(options);
  if (!(Number.isFinite(carry) && carry >= 0)) refuse(caller, 'carry', DEV && 'a share of 0 or more', carry);
  if (onTick && tick == null) refuse(caller, 'tick', DEV && 'a duration when there is an onTick', tick);
  return {
    duration: readLimit(caller, 'duration', duration),
    maxStacks: checkCount(caller, 'maxStacks', maxStacks),
    carry,
    tick: readPeriod(caller, 'tick', tick ?? Infinity),
    onTick,
    onEnd,
  };
}

/** Its span runs from the latest refresh to the next tick or the end, whichever comes first. */
export class BuffCore extends Runnable implements Buff {
  readonly kind = 'buff';
  /** It keeps its last values after the end, for a tab that has yet to make the last calls. */
  state: BuffProgress = { total: 0, nextTick: Infinity, stacks: 0, ticks: 0 };

  settings: BuffSettings = { duration: 0, maxStacks: 1, carry: 0, tick: Infinity };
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
    if (DEV) checkOptions('apply', options, { stacks: 'own', duration: 'own' });
    const stacks = Math.min(maxStacks, this.stacks + checkPositiveInteger('apply', 'stacks', options?.stacks ?? 1));
    const duration = readLimit('apply', 'duration', options?.duration ?? this.settings.duration);
    if (!this.canStart) return;
    if (!this.live) {
      this.state = { total: duration, nextTick: tick, stacks, ticks: 0 };
      return void this.startRun();
    }
    // One that has run out, short of its wake, is refreshed as of its end, so that no tick is lost and none is added.
    const { total, nextTick, ticks } = this.state;
    const served = Math.min(this.served, total);
    const kept = carry > 0 ? Math.min(total - served, carry * duration) : 0;
    this.moveTo({ total: tidy(duration + kept), nextTick: nextTick - served, stacks, ticks }, 0);
    if (!this.line.isPlayingOut) this.markSynced();
    this.notify('adjust');
  }

  remove(stacks: number = Infinity): void {
    beginChange(this, 'remove');
    const left = this.stacks - checkCount('remove', 'stacks', stacks);
    if (!this.live) return;
    if (left <= 0) return this.makeIdle();
    this.state = { ...this.state, stacks: left };
    this.notify('adjust');
  }

  sync(state: SyncState & { stacks?: number }): void {
    beginChange(this, 'sync');
    if (DEV) checkOptions('sync', state, SYNC_OPTIONS, { stacks: 'own' });
    const [total, served] = readSyncState(state, this.duration);
    const isNew = this.status === 'idle';
    const stacks = checkCount('sync', 'stacks', state.stacks ?? (isNew ? 1 : this.state.stacks), 0);
    if (stacks === 0) return this.remove();
    // To hear again that it has ended is no news.
    if (this.done && served >= total) return;
    const { tick } = this.settings;
    // One that was not going on ticks as if it had been applied at its start.
    const nextTick = this.live
      ? served + (this.state.nextTick - this.served)
      : (Math.floor((served + TOLERANCE) / tick) + 1) * tick;
    atomically(() => {
      if (!this.resumeRun()) return;
      this.moveTo({ total, nextTick, stacks, ticks: isNew ? 0 : this.state.ticks }, served);
      this.markSynced();
      this.notify('adjust');
    });
  }

  /** A buff that is going on keeps its time and its next tick. */
  configure(settings: BuffSettings): void {
    this.settings = settings;
  }

  /** Puts a live buff there. */
  moveTo(state: BuffProgress, served: number): void {
    this.state = { ...state, stacks: Math.min(state.stacks, this.settings.maxStacks) };
    this.setSpan(this.nextEvent, served);
  }

  callOnTick(): void {
    void this.call(this.settings.onTick, this.state.stacks);
  }

  callOnEnd(): void {
    if (!this.retired) void this.call(this.settings.onEnd);
  }

  fire(): void {
    if (this.ticksNext) {
      this.passTick();
      this.callOnTick();
    } else {
      this.end(true);
      this.callOnEnd();
    }
    this.notify('fire');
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
  const caller = 'createBuff';
  if (DEV) checkOptions(caller, options, RUN_OPTIONS, BUFF_OPTIONS);
  const buff = new BuffCore(checkScheduler(caller, scheduler));
  buff.configure(buffSettings(caller, duration, options));
  return buff.begin(options, false);
}
