import { atomically } from '../../kernel/callouts.js';
import { Runnable } from '../../kernel/runnable.js';
import type { Scope } from '../../kernel/scope.js';
import { beginChange } from '../../kernel/span.js';
import { updatePhaseOf, type Updater } from '../../kernel/update-phase.js';
import type { EveryFrameOptions, Replacement, Timer } from '../../types/timer.js';
import type { Delay } from '../../values/delay.js';
import { DEV } from '../../values/development.js';
import { type Duration, readDuration, readPeriod } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { type OptionTypes, readOptions } from '../../values/options.js';
import { clamp } from '../../values/rounding.js';
import { checkCallback, checkReplacement } from './settings.js';

const DEFAULT_MAX_DELTA_MS = 250;

function checkEndless(caller: string, argument: string, value: unknown = Infinity): void {
  if (value !== Infinity) refuse(caller, argument, DEV && 'left out for an everyFrame timer', value);
}

export const EVERY_FRAME_OPTIONS: OptionTypes = { maxDelta: 'own', order: 'own' };

export interface EveryFrameSettings {
  readonly callback: (delta: number) => unknown;
  readonly maxDelta: number;
  readonly rank: number;
}

export function everyFrameSettings(
  caller: string,
  callback: (delta: number) => unknown,
  options: EveryFrameOptions | undefined,
): EveryFrameSettings {
  const { maxDelta = DEFAULT_MAX_DELTA_MS, order = 0 } = readOptions(options);
  if (typeof order !== 'number' || Number.isNaN(order)) refuse(caller, 'order', DEV && 'a number', order);
  checkCallback(caller, callback);
  return { callback, maxDelta: readPeriod(caller, 'maxDelta', maxDelta), rank: order };
}

/** An endless span that the loop calls in each frame. */
export class EveryFrame extends Runnable implements Timer, Updater {
  readonly kind = 'everyFrame';
  count = 0;
  /** The `order` option. */
  rank = 0;
  private maxDelta = DEFAULT_MAX_DELTA_MS;
  private servedAtLastCall = 0;

  /** It gets the time since its last call, even if it came through `replace`. */
  private callback: ((delta: never) => unknown) | undefined;

  constructor(scope: Scope) {
    super(scope);
    this.setIdleLength(Infinity);
  }

  get periods(): number {
    return Math.min(this.count, 1);
  }

  override restart(delay?: Delay): void {
    beginChange(this, 'restart');
    checkEndless('restart', 'delay', delay);
    this.startRun();
  }

  /** It has no period to lengthen or shorten. */
  extend(by: Duration): void {
    readDuration('extend', 'by', by);
  }

  sync(): void {}

  replace(next: Replacement): boolean {
    beginChange(this, 'replace');
    if (DEV) checkReplacement(next);
    const { callback = this.callback, times, delay, keepElapsed } = readOptions(next);
    checkEndless('replace', 'times', times);
    checkEndless('replace', 'delay', delay);
    if (!this.live) return false;
    const { count, served } = this;
    this.callback = callback;
    atomically(() => this.startRun() && keepElapsed && this.moveTo(count, served));
    return true;
  }

  configure({ callback, maxDelta, rank }: EveryFrameSettings, last?: EveryFrameSettings): void {
    if (callback !== last?.callback) this.callback = callback;
    this.maxDelta = maxDelta;
    if (rank === this.rank) return;
    this.rank = rank;
    if (this.live) this.reschedule();
  }

  /** Moves a live timer on. The jump does not count as a frame's time. */
  moveTo(count: number, served: number): void {
    this.count = count;
    this.servedAtLastCall = served;
    this.setSpan(Infinity, served);
  }

  update(): void {
    // As of the frame's start, which keeps a steady beat while the start of the callback does not.
    const served = Math.max(this.served - this.scope.loop.frameAge * this.line.rate, this.servedAtLastCall);
    const delta = clamp(served - this.servedAtLastCall, 0, this.maxDelta);
    this.servedAtLastCall = served;
    this.count++;
    void this.call(this.callback, delta as never);
  }

  fire(): void {
    // An endless span never falls due.
  }

  override end(done: boolean, cancelled?: boolean): void {
    super.end(done, cancelled);
    updatePhaseOf(this.scope.loop).set(this, false);
  }

  protected onStart(): void {
    this.moveTo(0, 0);
  }

  protected override reschedule(): void {
    super.reschedule();
    updatePhaseOf(this.scope.loop).set(this, !this.pausedOrHeld);
  }
}

export function createEveryFrame(scope: Scope, settings: EveryFrameSettings): EveryFrame {
  const timer = new EveryFrame(scope);
  timer.configure(settings);
  return timer;
}
