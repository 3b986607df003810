import { checkCount, checkOptional, checkType } from '../values/checks.js';
import { type Delay, type ParsedDelay, readDelay } from '../values/delay.js';
import { type Duration, readDuration, readPeriod } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { tidy } from '../values/rounding.js';
import { atomically } from './callouts.js';
import { Repeat } from './repeat.js';
import { guard } from './report.js';
import { abortOwn, followSignal } from './signals.js';
import { BUSY, CANCELLED, DATED, DETACHED, DONE, LIVE, PAUSED, readReason, RETIRED, TimedCore } from './timed.js';
import type { Timeline } from './timeline.js';
import type { Replacement, Timer } from './types.js';

export type TimerCallback = (timer: Timer) => unknown;

/** A timeout, repeat or frame timer. Which of them depends on its line and its `repeat`. */
export class TimerCore extends TimedCore implements Timer {
  repeat: Repeat | undefined = undefined;

  constructor(
    line: Timeline,
    public callback: TimerCallback,
  ) {
    super(line);
  }

  get kind(): string {
    if (this.line.countsFrames) return 'frames';
    return this.repeat && (this.repeat.periodic || this.repeat.times > 1) ? 'repeat' : 'timeout';
  }

  get count(): number {
    return this.repeat?.count ?? (this.state & DONE ? 1 : 0);
  }

  get periods(): number {
    return this.repeat?.periods ?? this.count;
  }

  get signal(): AbortSignal {
    const details = this.ownDetails;
    if (!details.controller) {
      details.controller = new AbortController();
      if (this.state & CANCELLED) abortOwn(details.controller);
    }
    return details.controller.signal;
  }

  start(): void {
    if (!(this.state & LIVE)) this.begin();
  }

  restart(delay?: Delay): void {
    if (delay !== undefined) this.setDelay(this.readDelay('restart', delay, this.repeat?.times ?? 1));
    this.begin();
  }

  cancel(): boolean {
    const wasLive = this.live;
    this.stop(this.state & DONE);
    return wasLive;
  }

  pause(reason?: string): void {
    this.setReason(readReason('pause', reason), true);
  }

  resume(reason?: string): void {
    this.setReason(readReason('resume', reason), false);
  }

  extend(by: Duration): void {
    const { countsFrames } = this.line;
    if (countsFrames && !Number.isInteger(by)) refuse('extend', 'by', 'a whole number of frames', by);
    const amount = readDuration('extend', 'by', by);
    if (this.live && amount !== 0) this.resize(amount === -Infinity ? 0 : tidy(this.length + amount));
  }

  replace(next: Replacement): boolean {
    const { callback = this.callback, delay, times, keepElapsed } = checkType('replace', 'next', 'object', next);
    checkType('replace', 'callback', 'function', callback);
    checkOptional('replace', 'keepElapsed', 'boolean', keepElapsed);
    const nextTimes = times === undefined ? (this.repeat?.times ?? 1) : checkCount('replace', 'times', times);
    const nextDelay = this.readDelay('replace', delay ?? this.repeat?.delay ?? this.length, nextTimes);
    if (!this.live) return false;

    const { served, count, length } = this;
    const awaitsFirstCall = this.awaitsImmediateCall;
    atomically(() => {
      this.callback = callback;
      this.ownRepeat.times = nextTimes;
      this.setDelay(nextDelay);
      if (!this.begin() || !keepElapsed || awaitsFirstCall) return;
      this.ownRepeat.count = count;
      if (typeof nextDelay !== 'number') return;
      this.shape(length, served);
      this.resize(count < nextTimes ? nextDelay : 0);
    });
    return true;
  }

  get ownRepeat(): Repeat {
    return (this.repeat ??= new Repeat(this.length, this.count));
  }

  get awaitsImmediateCall(): boolean {
    return this.repeat !== undefined && this.repeat.immediate && this.repeat.count === 0;
  }

  fire(): void {
    if (this.repeat) return this.repeat.fire(this);
    this.end(DONE);
    guard(this, this.callback, this);
    this.changed();
  }

  abandon(): void {
    this.stop(this.state & DONE);
  }

  /** Sets the delay of later periods and runs. Undefined means that there is none to run with. */
  setDelay(delay: ParsedDelay | undefined): void {
    this.setUnset(delay === undefined);
    if (this.repeat || typeof delay === 'object' || this.live) this.ownRepeat.delay = delay ?? 0;
    if (this.live) return;
    this.length = typeof delay === 'object' ? Math.max(0, delay.until - this.scope.readWallTime()) : (delay ?? 0);
  }

  /** Follows the `signal` option, while live. */
  setSignal(signal: AbortSignal | undefined): void {
    if (signal === this.details?.signal) return;
    this.unfollow();
    this.ownDetails.signal = signal;
    if (!this.live) return;
    if (signal?.aborted) this.abandon();
    else this.follow();
  }

  /** Starts a new run, and ends any that is going on. Gives false if it cannot start. */
  begin(): boolean {
    const { repeat, details, line, length } = this;
    if (!repeat && !details && this.state <= LIVE && length < Infinity && !line.scope.disposed) {
      // What follows comes to just this for a plain timeout, which is worth a short way.
      line.scope.liveCount += LIVE - this.state;
      this.state = LIVE;
      this.order = ++line.loop.lastOrder;
      line.scheduleFromNow(this);
      return true;
    }
    return this.beginInFull();
  }

  private beginInFull(): boolean {
    const { repeat, details } = this;
    if (!this.canStart || details?.signal?.aborted) return false;
    const hadRun = this.state & (LIVE | DONE | CANCELLED);
    const delay = repeat ? repeat.delay : this.length;
    if (repeat) repeat.count = repeat.periods = 0;

    this.launch();
    if (typeof delay === 'number') {
      if (this.state & DATED) this.useLine(this.scope.timeLine, false);
      this.shape(repeat?.immediate ? 0 : delay, 0);
    } else {
      this.aimAt(delay.until);
    }

    if (!details) return true;
    this.follow();
    const { controller } = details;
    if (hadRun && controller) {
      details.controller = undefined;
      abortOwn(controller);
    }
    this.changed();
    return true;
  }

  /** Ends the run and aborts its signal. `outcome` is DONE for a finished timer that is to stay so, else 0. */
  stop(outcome: number): void {
    const { state, details, repeat } = this;
    if (!(state & (LIVE | DONE | RETIRED))) return;
    this.end(outcome | CANCELLED);
    if (repeat && !outcome && typeof repeat.delay === 'number') this.length = repeat.delay;
    if (!details) return;
    if (state & LIVE) details.onCancel?.();
    if (details.controller && !details.controller.signal.aborted) abortOwn(details.controller);
    if (state & (LIVE | DONE) && !outcome) this.changed();
  }

  /** Gives the present period a new length. */
  resize(length: number): void {
    // From here on `length` no longer tells the delay, so that must be on record.
    void this.ownRepeat;
    if (this.state & DATED && length < Infinity && this.length < Infinity) {
      this.deadline += length - this.length;
      this.length = Math.max(0, length);
      this.place();
    } else {
      this.reshape(Math.max(0, length));
    }
    this.changed();
  }

  /** Puts a live timer on the wall line, to fall due at `until`. */
  aimAt(until: number, length?: number): void {
    this.useLine(this.ownDetails.scope.wallLine, true);
    const left = until - this.line.now;
    this.length = length ?? Math.max(0, left);
    this.deadline = until;
    this.place();
  }

  /** Holds a whole new period ready, while a `'gap'` repeat is in its call. */
  standBy(period: number): void {
    this.state |= BUSY;
    this.shape(period, 0);
  }

  /** If the timer is paused or not shown, makes it due for when that ends, and gives true. */
  deferIfHeld(): boolean {
    if (!(this.state & (PAUSED | DETACHED)) && !(this.state & BUSY && this.line.halted)) return false;
    this.state &= ~BUSY;
    this.shape(0, 0);
    return true;
  }

  override end(outcome: number): void {
    super.end(outcome);
    if (!this.details) return;
    this.unfollow();
    this.details.scope.dates?.delete(this);
  }

  /** Reads a new delay by the rules of this kind of timer. */
  protected readDelay(caller: string, value: unknown, times: number): ParsedDelay {
    if (this.line.countsFrames) return checkCount(caller, 'delay', value, times > 1 ? 1 : 0);
    return times > 1 || this.repeat?.periodic ? readPeriod(caller, 'delay', value) : readDelay(caller, 'delay', value);
  }

  useLine(line: Timeline, dated: boolean): void {
    const { scope } = this.ownDetails;
    this.line.remove(this);
    this.line = line;
    this.state = dated ? this.state | DATED : this.state & ~DATED;
    if (dated) (scope.dates ??= new Set()).add(this);
    else scope.dates?.delete(this);
  }

  private follow(): void {
    const details = this.details!;
    if (details.signal) details.unfollow ??= followSignal(details.signal, () => this.abandon());
  }

  private unfollow(): void {
    if (!this.details?.unfollow) return;
    this.details.unfollow();
    this.details.unfollow = undefined;
  }
}

/** Makes an idle timer. */
export function makeTimer(line: Timeline, callback: TimerCallback, delay: ParsedDelay): TimerCore {
  const timer = new TimerCore(line, callback);
  if (typeof delay === 'number') timer.length = delay;
  else timer.setDelay(delay);
  return timer;
}
