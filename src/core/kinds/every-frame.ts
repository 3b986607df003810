import { atomically } from '../runtime/callouts.js';
import { guard } from '../runtime/report.js';
import type { Scope } from '../runtime/scope.js';
import { updatePhaseOf, type Updater } from '../runtime/update-phase.js';
import { Runnable } from '../timed/runnable.js';
import { beginChange } from '../timed/span.js';
import type { EveryFrameOptions, Replacement, Timer } from '../types/timer.js';
import { readOptions } from '../values/checks.js';
import type { DelayLike } from '../values/delay.js';
import { type Duration, readDuration, readPeriod } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { clamp } from '../values/rounding.js';
import { checkReplacement } from './timer-settings.js';

const DEFAULT_MAX_DELTA_MS = 250;

function checkEndless(caller: string, argument: string, value: unknown = Infinity): void {
  if (value !== Infinity) refuse(caller, argument, 'left out for an everyFrame timer', value);
}

/** An endless span that the loop calls in each frame. */
export class EveryFrame extends Runnable implements Timer, Updater {
  readonly kind = 'everyFrame';
  count = 0;
  /** The `order` option. */
  rank = 0;
  private maxDelta = DEFAULT_MAX_DELTA_MS;
  private servedAtLastCall = 0;

  /** @param callback It gets the time since its last call, even if it came through `replace`. */
  constructor(
    scope: Scope,
    public callback: (delta: never) => unknown,
  ) {
    super(scope);
    this.setIdleLength(Infinity);
  }

  get periods(): number {
    return Math.min(this.count, 1);
  }

  override restart(delay?: DelayLike): void {
    beginChange(this, 'restart');
    checkEndless('restart', 'delay', delay);
    this.startRun();
  }

  /** It has no period to lengthen or shorten. */
  extend(by: Duration): void {
    readDuration('extend', 'by', by);
  }

  replace(next: Replacement): boolean {
    beginChange(this, 'replace');
    const { callback = this.callback, times, delay, keepElapsed } = checkReplacement(next);
    checkEndless('replace', 'times', times);
    checkEndless('replace', 'delay', delay ?? Infinity);
    if (!this.live) return false;
    const { count, served } = this;
    this.callback = callback;
    atomically(() => this.startRun() && keepElapsed && this.restoreProgress(count, Infinity, served));
    return true;
  }

  /** Checks and applies its own options. */
  configure(caller: string, options: EveryFrameOptions): void {
    const { maxDelta = DEFAULT_MAX_DELTA_MS, order = 0 } = readOptions(caller, options);
    if (typeof order !== 'number' || Number.isNaN(order)) refuse(caller, 'order', 'a number', order);
    this.maxDelta = readPeriod(caller, 'maxDelta', maxDelta);
    if (order === this.rank) return;
    this.rank = order;
    if (this.live) this.reschedule();
  }

  /** Moves a live timer on. The jump does not count as a frame's time. */
  restoreProgress(count: number, length: number, served: number): void {
    this.count = count;
    this.servedAtLastCall = served;
    this.setSpan(length, served);
  }

  update(): void {
    // As of the frame's start, which keeps a steady beat while the start of the callback does not.
    const served = Math.max(this.served - this.scope.loop.frameAge * this.line.rate, this.servedAtLastCall);
    const delta = clamp(served - this.servedAtLastCall, 0, this.maxDelta);
    this.servedAtLastCall = served;
    this.count++;
    guard(this, this.callback, delta as never);
  }

  fire(): void {
    // An endless span never falls due.
  }

  override end(done: boolean, cancelled?: boolean): void {
    super.end(done, cancelled);
    updatePhaseOf(this.scope.loop).set(this, false);
  }

  protected onStart(): void {
    this.restoreProgress(0, Infinity, 0);
  }

  protected override reschedule(): void {
    super.reschedule();
    updatePhaseOf(this.scope.loop).set(this, !this.suspended);
  }
}
