import { atomically } from '../../kernel/callouts.js';
import { Runnable } from '../../kernel/runnable.js';
import type { Scope } from '../../kernel/scope.js';
import { beginChange } from '../../kernel/span.js';
import type { Timeline } from '../../kernel/timeline.js';
import type { RepeatMode, RepeatOptions, Replacement, Timer } from '../../types/timer.js';
import { checkCount } from '../../values/checks.js';
import { type Delay, type ParsedDate, type ParsedDelay, readDelay, sameDelay } from '../../values/delay.js';
import { DEV } from '../../values/development.js';
import { type Duration, readDuration, readPeriod } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { checkOptions } from '../../values/options.js';
import { clamp, Grid, tidy } from '../../values/rounding.js';
import { readSyncState, SYNC_OPTIONS, type SyncState } from '../../values/sync-state.js';
import { checkFrames, checkReplacement, type TimerCallback, type TimerSettings } from './settings.js';

/** How a timer repeats. All timeouts share one, whose counts are never read, so that each is one small object. */
class Repetition extends Grid {
  times = 1;
  count = 0;
  /** Only for a timer made by `repeat`, which is never given a date or a period of 0. */
  options: RepeatOptions | undefined;
  /** How many periods the latest call stood for. */
  periods = 1;
  /** Whether the present run began with an immediate call. */
  beganAtOnce = false;
  /** Whether it is inside its callback, where a restart must not lead straight to an immediate call. */
  inCall = false;
}

const ONCE = /* @__PURE__ */ new Repetition();

/** A timeout, repeat or frame timer. They are one class, since `replace` can turn a timeout into a repeat. */
export class TimerCore extends Runnable implements Timer {
  repetition = ONCE;
  /** Of later periods and runs. The present period may have been extended or restored. */
  delay: ParsedDelay = 0;
  callback: TimerCallback | undefined = undefined;

  get kind(): 'timeout' | 'repeat' | 'frames' {
    if (this.line.countsFrames) return 'frames';
    return this.repetition.options || this.repetition.times > 1 ? 'repeat' : 'timeout';
  }

  get count(): number {
    return this.repetition === ONCE ? +this.done : this.repetition.count;
  }

  set count(count: number) {
    this.ownRepetition().count = count;
  }

  get periods(): number {
    return this.count && this.repetition.periods;
  }

  get mode(): RepeatMode {
    const { options, times } = this.repetition;
    return options?.mode ?? (times < Infinity ? 'burst' : 'coalesce');
  }

  /** Of a coalescing repeat's calls, only the last is an event. */
  override get eventAt(): number {
    const left = this.repetition.times - this.count - 1;
    return this.deadline + (left > 0 && this.mode === 'coalesce' ? left * (this.delay as number) : 0);
  }

  /** An immediate call is followed by periods that take time. */
  override get isInstant(): boolean {
    return super.isInstant && !this.repetition.options;
  }

  override restart(delay?: Delay): void {
    beginChange(this, 'restart');
    if (delay !== undefined) {
      this.setDelay(this.readDelay('restart', delay, this.repetition.times));
      this.setDisabled(false);
    }
    this.restartRun(delay !== undefined);
  }

  extend(by: Duration): void {
    beginChange(this, 'extend');
    if (this.line.countsFrames && !Number.isInteger(by)) refuse('extend', 'by', DEV && 'a whole number of frames', by);
    const amount = readDuration('extend', 'by', by);
    if (this.live && amount !== 0) this.resizePeriod(amount === -Infinity ? 0 : tidy(this.length + amount));
  }

  sync(state: SyncState): void {
    beginChange(this, 'sync');
    if (DEV) checkOptions('sync', state, SYNC_OPTIONS);
    const [length, served] = readSyncState(state, this.length);
    // To hear again that it has ended is no news.
    if (this.done && served >= length) return;
    atomically(() => {
      // A repeat with no period would have nothing to go on with.
      if (this.kind === 'timeout') this.setDisabled(false);
      if (!this.resumeRun()) return;
      this.count = Math.min(this.count, this.repetition.times - 1 + +this.awaitsCall);
      if (this.dated && length < Infinity) this.setDate(this.line.now + length - served, length);
      else this.startPeriod(length, served);
      this.markSynced();
      this.notify('adjust');
    });
  }

  replace(next: Replacement): boolean {
    beginChange(this, 'replace');
    if (DEV) checkReplacement(next);
    const times = checkCount('replace', 'times', next.times ?? this.repetition.times);
    const delay = this.readDelay('replace', next.delay ?? this.delay, times);
    if (!this.live) return false;

    const { served, count, length, awaitsImmediateCall } = this;
    atomically(() => {
      this.callback = next.callback ?? this.callback;
      this.ownRepetition().times = times;
      this.setDelay(delay);
      if (!this.restartRun(next.delay != null) || !next.keepElapsed || awaitsImmediateCall) return;
      this.count = count;
      if (typeof delay !== 'number') return;
      this.setSpan(length, served);
      this.resizePeriod(count < times ? delay : 0);
    });
    return true;
  }

  /**
   * Applies what differs from the `last` settings, so that `restart(delay)` and `replace` hold until then. Gives whether
   * that calls for a new run.
   */
  configure({ callback, delay, times, repeat }: TimerSettings, last?: TimerSettings): boolean {
    if (callback !== last?.callback) this.callback = callback;
    if (repeat) this.ownRepetition().options = repeat;
    if (times !== (last ?? this.repetition).times) this.ownRepetition().times = times;
    if (last && sameDelay(delay, last.delay)) return false;
    this.setDisabled(delay === undefined);
    if (delay === undefined) return false;

    const extension = this.length - (this.delay as number);
    this.setDelay(delay);
    if (!repeat || this.status === 'idle') return true;
    // A new period keeps the time served, and any extension.
    if (this.live && !this.awaitsImmediateCall)
      this.resizePeriod((delay as number) + (Number.isFinite(extension) ? extension : 0));
    return false;
  }

  override setDisabled(disabled: boolean): void {
    super.setDisabled(disabled);
    if (disabled) this.setDelay(0);
  }

  setDelay(delay: ParsedDelay): void {
    this.delay = delay;
    if (this.live) return;
    this.setIdleLength(
      typeof delay === 'number' ? delay : (delay.length ?? Math.max(0, delay.until - this.scope.wall.read())),
    );
  }

  /** Puts a live timer in a period that is counted in its scope's time, or in frames. */
  startPeriod(length: number, served: number): void {
    if (this.dated) this.setLine(undefined);
    this.setSpan(length, served);
  }

  fire(): void {
    const left = this.repetition.times - this.count;
    // `times` can be lowered, or a save restored, to where no call is left.
    if (left <= 0) return this.finish();
    if (this.mode === 'gap') return this.callAndWait();

    const periods = left > 1 ? this.passPeriods(left) : 1;
    if (periods === 0) return this.reschedule();
    this.repetition.periods = periods;
    this.repetition.count += periods;
    if (periods === left) this.end(true);
    void this.asOwnCall(this.callBack);
    this.notify('fire');
    if (periods === left) this.callOnDone();
  }

  /** A date's length may have been measured from a stand-in. One that was synced keeps its time left, unless the device slept. */
  onClockReset(isFirstReading: boolean, jump: number): void {
    const { delay, deadline, syncedAtOrder, length } = this;
    const { origin } = this.scope.wall;
    if (syncedAtOrder) origin.checkForSleep();
    if (origin.getWallTime && syncedAtOrder > origin.wokeAtOrder) {
      this.setDate(deadline + jump, length);
      this.notify('adjust');
    } else if (isFirstReading) {
      this.setDate(deadline, (delay as ParsedDate).length);
      this.notify('follow');
    }
  }

  callOnDone(): void {
    if (!this.retired) void this.call(this.repetition.options?.onDone);
  }

  protected onStart(): void {
    const { delay, repetition } = this;
    repetition.count = 0;
    repetition.beganAtOnce = !!repetition.options?.immediate && !repetition.inCall;
    if (typeof delay === 'number') return this.startPeriod(repetition.beganAtOnce ? 0 : delay, 0);
    this.setDate(delay.until, delay.length);
  }

  protected override onIdle(): void {
    if (this.kind === 'timeout') this.repetition.count = 0;
    if (typeof this.delay === 'number') this.setIdleLength(this.delay);
  }

  private ownRepetition(): Repetition {
    const { count } = this;
    if (this.repetition === ONCE) (this.repetition = new Repetition()).count = count;
    return this.repetition;
  }

  private get awaitsImmediateCall(): boolean {
    return this.repetition.beganAtOnce && this.count === 0;
  }

  /** A new delay given while a `'gap'` call is pending is taken to come from that call: a poll that backs off. */
  private restartRun(hasNewDelay: boolean): boolean {
    return hasNewDelay && this.awaitsCall ? this.asOwnCall(this.startRun) : this.startRun();
  }

  private callBack(): Promise<unknown> | undefined {
    return this.call(this.callback, this);
  }

  private asOwnCall<Result>(action: (this: TimerCore) => Result): Result {
    const { repetition } = this;
    const { inCall } = repetition;
    repetition.inCall = true;
    const result = action.call(this);
    repetition.inCall = inCall;
    return result;
  }

  private resizePeriod(length: number): void {
    if (this.dated && length + this.length < Infinity) {
      this.setDate(this.deadline + (length - this.length), Math.max(0, length));
    } else {
      this.setLengthKeepingServed(Math.max(0, length));
    }
    this.notify('adjust');
  }

  /** Gives how many periods this call stands for, of the `left` that remain, and schedules the one after them. It gives 0 if the call must wait. */
  private passPeriods(left: number): number {
    const { line } = this;
    const coalesces = this.mode === 'coalesce';
    const period = this.delay as number;
    // Frames cannot be caught up on, so a frame timer that was held back goes on from the present one.
    const deadline = line.countsFrames ? line.present : this.deadline;
    const late = coalesces ? line.coalescesUntil(deadline) - deadline : 0;
    if (late === -Infinity) return 0;
    // The last call is an event, so where time is played out it waits for its own turn.
    const periods = late >= period ? clamp(Math.floor(late / period) + 1, 1, left - +line.isPlayingOut) : 1;
    if (periods > 1 && line.isPlayingOut) line.playAt(deadline + (periods - 1) * period);
    if (periods < left) {
      const next = this.repetition.next(deadline, period < Infinity ? periods * period : 0);
      this.setNextSpan(next, period, coalesces || this.countTowardsBurst());
    }
    return periods;
  }

  /** A `'gap'` repeat holds a whole new period ready, and lets it run when the call has ended. */
  private callAndWait(): void {
    const { order } = this;
    this.repetition.periods = 1;
    this.count++;
    this.setAwaitsCall(true);
    this.setSpan(this.delay as number, 0);
    const goOn = (): void => {
      if (!this.isInRun(order)) return;
      if (this.count >= this.repetition.times) return this.finish();
      this.setAwaitsCall(false);
      this.notify('fire');
    };
    const pending = this.asOwnCall(this.callBack);
    if (!pending) return goOn();
    this.notify('fire');
    void pending.then(goOn);
  }

  private finish(): void {
    // The last promise can settle while the timer stands still. `onDone` then waits, like any callback.
    const mustWait = this.pausedOrHeld || this.line.paused;
    if (mustWait) {
      this.setAwaitsCall(false);
      this.setSpan(0, 0);
    } else {
      this.end(true);
    }
    this.notify('fire');
    if (!mustWait) this.callOnDone();
  }

  /** Reads a new delay by the rules of this kind of timer. */
  private readDelay(caller: string, value: unknown, times: number): ParsedDelay {
    if (this.line.countsFrames) return checkFrames(caller, 'delay', value, times);
    return (times > 1 || this.repetition.options ? readPeriod : readDelay)(caller, 'delay', value, this.scope.wall);
  }
}

/** Makes an idle timer. With a `line`, it counts frames. */
export function createTimer(scope: Scope, settings: TimerSettings, line?: Timeline): TimerCore {
  const timer = new TimerCore(scope);
  if (line) timer.setLine(line);
  timer.configure(settings);
  return timer;
}
