import { atomically } from '../runtime/callouts.js';
import { guard } from '../runtime/report.js';
import type { Scope } from '../runtime/scope.js';
import type { Timeline } from '../runtime/timeline.js';
import { Runnable } from '../timed/runnable.js';
import { beginChange } from '../timed/span.js';
import type { RepeatOptions, Replacement, Timer } from '../types/timer.js';
import { checkCount } from '../values/checks.js';
import { type DelayLike, type ParsedDelay, readDelay } from '../values/delay.js';
import { type Duration, readDuration, readPeriod } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { clamp, tidy, TOLERANCE } from '../values/rounding.js';
import { FOREVER, ONCE, Repetition } from './repetition.js';
import { checkReplacement } from './timer-settings.js';

export type TimerCallback = (timer: Timer) => unknown;

/** A timeout, repeat or frame timer. They are one class, since `replace` can turn a timeout into a repeat. */
export class TimerCore extends Runnable implements Timer {
  count = 0;
  repetition = ONCE;

  constructor(
    scope: Scope,
    public callback: TimerCallback,
    /** For a timer that counts frames. */
    frameLine?: Timeline,
  ) {
    super(scope);
    if (frameLine) this.setLine(frameLine);
  }

  get kind(): 'timeout' | 'repeat' | 'frames' {
    if (this.line.countsFrames) return 'frames';
    return this.repetition.periodic || this.repetition.times > 1 ? 'repeat' : 'timeout';
  }

  get periods(): number {
    return this.count && this.repetition.periods;
  }

  /** Whether one call stands for all the periods that it has missed. */
  get coalesces(): boolean {
    const { mode, times } = this.repetition;
    return mode ? mode === 'coalesce' : times === Infinity;
  }

  override restart(delay?: DelayLike): void {
    beginChange(this, 'restart');
    if (delay !== undefined) this.setDelay(this.readDelay('restart', delay, this.repetition.times)).setDisabled(false);
    this.restartRun(delay !== undefined);
  }

  extend(by: Duration): void {
    beginChange(this, 'extend');
    if (this.line.countsFrames && !Number.isInteger(by)) refuse('extend', 'by', 'a whole number of frames', by);
    const amount = readDuration('extend', 'by', by);
    if (this.live && amount !== 0) this.resizePeriod(amount === -Infinity ? 0 : tidy(this.length + amount));
  }

  replace(next: Replacement): boolean {
    beginChange(this, 'replace');
    const { callback = this.callback, times = this.repetition.times, keepElapsed } = checkReplacement(next);
    const delay = this.readDelay('replace', next.delay ?? this.delay, times);
    if (!this.live) return false;

    const { served, count, length, awaitsImmediateCall } = this;
    atomically(() => {
      this.callback = callback;
      this.setTimes(times);
      this.setDelay(delay);
      if (!this.restartRun(next.delay != null) || !keepElapsed || awaitsImmediateCall) return;
      this.count = count;
      if (typeof delay !== 'number') return;
      this.setSpan(length, served);
      this.resizePeriod(count < times ? delay : 0);
    });
    return true;
  }

  override startRun(): boolean {
    if (this.repetition.delay !== undefined || !this.activatePlain()) return super.startRun();
    this.count = 0;
    return true;
  }

  /** Sets the delay of later periods and runs. */
  setDelay(delay: ParsedDelay): this {
    const isDate = typeof delay === 'object';
    if (isDate || this.live || this.repetition.delay !== undefined) this.ownRepetition().delay = delay;
    if (!this.live)
      this.setIdleLength(isDate ? (delay.length ?? Math.max(0, delay.until - this.scope.wall.read())) : delay);
    return this;
  }

  /** Changes the period, the present one included. That keeps its time served, and any extension. */
  setPeriod(period: number): void {
    const extension = this.length - (this.delay as number);
    this.setDelay(period);
    if (this.live && !this.awaitsImmediateCall)
      this.resizePeriod(period + (Number.isFinite(extension) ? extension : 0));
  }

  /** Makes it a repeat, with all of these options but `times`. */
  setRepeatOptions({ mode, immediate, onDone }: RepeatOptions): void {
    if (this.repetition.delay === undefined && !mode && !immediate && !onDone) {
      this.repetition = FOREVER;
      return;
    }
    const repetition = this.ownRepetition();
    repetition.periodic = true;
    repetition.mode = mode ?? undefined;
    repetition.immediate = !!immediate;
    repetition.onDone = onDone;
  }

  setTimes(times: number): void {
    if (times !== this.repetition.times) this.ownRepetition().times = times;
  }

  setPeriods(periods: number): void {
    if (periods !== this.repetition.periods) this.ownRepetition().periods = periods;
  }

  /** Puts a live timer where a save says that it was. */
  restoreProgress(count: number, length: number, served: number, until?: number): void {
    // The saved period may differ from the delay, so that must be on record.
    this.ownRepetition();
    this.count = count;
    if (until === undefined) this.startPeriod(length, served);
    else this.setDate(until, length);
  }

  fire(): void {
    if (this.keeper?.beforeFire() === false) return;
    const left = this.repetition.times - this.count;
    // `times` can be lowered, or a save restored, to where no call is left.
    if (left <= 0) return this.finish();
    if (this.repetition.mode === 'gap') return this.callAndWait();

    const periods = left > 1 ? this.passPeriods(left) : 1;
    this.setPeriods(periods);
    this.count += periods;
    if (periods === left) this.end(true);
    const calls = this.keeper?.afterFire() !== false;
    if (calls) void this.asOwnCall(this.call);
    this.notify();
    if (calls && periods === left) this.callOnDone();
  }

  protected onStart(): void {
    const { delay, repetition } = this;
    const atOnce = repetition.immediate && !repetition.inCall;
    if (atOnce !== repetition.beganAtOnce) this.ownRepetition().beganAtOnce = atOnce;
    this.count = 0;
    if (typeof delay === 'number') return this.startPeriod(atOnce ? 0 : delay, 0);
    this.setDate(delay.until, delay.length);
    const slip = delay.doubt?.(this.line.now);
    delay.doubt = undefined;
    if (slip) this.report(slip);
  }

  protected override onIdle(): void {
    const { delay } = this;
    if (this.kind === 'timeout') this.count = 0;
    if (typeof delay === 'number') this.setIdleLength(delay);
  }

  private get delay(): ParsedDelay {
    return this.repetition.delay ?? this.length;
  }

  /** Its `repetition`, copied first if that is shared. */
  private ownRepetition(): Repetition {
    const { times, periodic, delay } = this.repetition;
    if (delay === undefined) this.repetition = new Repetition(times, periodic, this.length);
    return this.repetition as Repetition;
  }

  private get awaitsImmediateCall(): boolean {
    return this.repetition.beganAtOnce && this.count === 0;
  }

  /** A new delay given while a `'gap'` call is pending is taken to come from that call: a poll that backs off. */
  private restartRun(hasNewDelay: boolean): boolean {
    return hasNewDelay && this.busy ? this.asOwnCall(this.startRun) : this.startRun();
  }

  private call(): Promise<unknown> | undefined {
    return guard(this, this.callback, this);
  }

  private asOwnCall<Result>(action: (this: TimerCore) => Result): Result {
    if (!this.repetition.immediate) return action.call(this);
    const repetition = this.ownRepetition();
    const { inCall } = repetition;
    repetition.inCall = true;
    const result = action.call(this);
    repetition.inCall = inCall;
    return result;
  }

  private startPeriod(length: number, served: number): void {
    if (this.details && this.dated) this.setLine(undefined);
    this.setSpan(length, served);
  }

  private resizePeriod(length: number): void {
    // From here on `length` is not the delay, so that must be on record.
    this.ownRepetition();
    if (this.dated && length + this.length < Infinity) {
      this.setDate(this.deadline + (length - this.length), Math.max(0, length));
    } else {
      this.setLengthKeepingServed(Math.max(0, length));
    }
    this.notify();
  }

  /** Gives how many periods this call stands for, of the `left` that remain, and schedules the one after them. */
  private passPeriods(left: number): number {
    const { line, coalesces } = this;
    const period = this.delay as number;
    // Frames cannot be caught up on, so a frame timer that was held back goes on from the present one.
    const deadline = line.countsFrames ? line.present : this.deadline;
    const late = coalesces ? line.present + TOLERANCE - deadline : 0;
    const periods = late >= period ? clamp(Math.floor(late / period) + 1, 1, left) : 1;
    if (periods < left) {
      const step = period < Infinity ? periods * period : 0;
      const next = Number.isInteger(step) ? deadline + step : this.ownRepetition().next(deadline, step);
      this.setNextSpan(next, period, !coalesces && this.countTowardsBurst());
    }
    return periods;
  }

  /** A `'gap'` repeat holds a whole new period ready, and lets it run when the call has ended. */
  private callAndWait(): void {
    const { order } = this;
    this.setPeriods(1);
    this.count++;
    this.setBusy(true);
    this.setSpan(this.delay as number, 0);
    const goOn = (): void => {
      if (!this.isInRun(order)) return;
      if (this.count >= this.repetition.times) return this.finish();
      this.setBusy(false);
      this.notify();
    };
    const pending = this.keeper?.afterFire() !== false && this.asOwnCall(this.call);
    if (!pending) return goOn();
    this.notify();
    void pending.then(goOn);
  }

  private finish(): void {
    // The last promise can settle while the timer stands still. `onDone` then waits, like any callback.
    const mustWait = this.suspended || this.line.halted;
    if (mustWait) {
      this.setBusy(false);
      this.setSpan(0, 0);
    } else {
      this.end(true);
    }
    const calls = this.keeper?.afterFire() !== false && !mustWait;
    this.notify();
    if (calls) this.callOnDone();
  }

  callOnDone(): void {
    const { onDone } = this.repetition;
    if (onDone && !this.retired) guard(this, onDone, undefined);
  }

  /** Reads a new delay by the rules of this kind of timer. */
  private readDelay(caller: string, value: unknown, times: number): ParsedDelay {
    if (this.line.countsFrames) return checkCount(caller, 'delay', value, times > 1 ? 1 : 0);
    return (times > 1 || this.repetition.periodic ? readPeriod : readDelay)(caller, 'delay', value);
  }
}
