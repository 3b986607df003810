import type { TimerOptions } from '../types/timer.js';
import type { OptionTypes } from '../values/options.js';
import { abortOwn, followSignal } from './signals.js';
import { beginChange, type Details, Span } from './span.js';
import { MAX_BURST } from './timeline.js';

/** The options of all that can be cancelled. */
export const RUN_OPTIONS: OptionTypes = { label: 'string', signal: 'signal' };
/** And of all that start by themselves. */
export const START_OPTIONS: OptionTypes = { autoStart: 'boolean' };

interface RunDetails extends Details {
  /** Of the signal that it hands out. */
  controller?: AbortController | undefined;
  /** The signal that it was given, and how to stop following it. */
  signal?: AbortSignal | undefined;
  unfollow?: (() => void) | undefined;
  onCancel?: () => void;
}

/** The base of the kinds that users start and cancel. From a start to an end is a run, which has a signal. */
export abstract class Runnable extends Span<RunDetails> {
  /** Resets the kind's own fields, and gives the new run its first span or date. */
  protected abstract onStart(): void;
  /** A run was cancelled, or a finished one reset: it is idle now. */
  protected onIdle?(): void;

  get signal(): AbortSignal {
    const details = this.ownDetails;
    if (!details.controller) {
      details.controller = new AbortController();
      if (this.cancelled) abortOwn(details.controller);
    }
    return details.controller.signal;
  }

  start(): void {
    beginChange(this, 'start');
    if (!this.live) this.startRun('start');
  }

  restart(): void {
    beginChange(this, 'restart');
    this.startRun('restart');
  }

  cancel(): boolean {
    beginChange(this, 'cancel');
    const wasLive = this.live;
    this.abortRun(this.done);
    return wasLive;
  }

  /** Applies the options that every factory has, and starts it unless they say not to. */
  begin(options: TimerOptions | undefined, autoStart = options?.autoStart): this {
    this.setLabel(options?.label);
    this.setSignal(options?.signal);
    if (autoStart !== false) this.startRun();
    return this;
  }

  /** Starts a new run, and ends any that is going on. Gives false if it cannot start. */
  startRun(_caller?: string): boolean {
    const { details } = this;
    if (!this.canStart || details?.signal?.aborted) return false;
    const hadRun = this.live || this.done || this.cancelled;
    this.activate();
    this.onStart();
    this.followSignal();
    const controller = details?.controller;
    if (hadRun && controller) {
      details!.controller = undefined;
      abortOwn(controller);
    }
    this.notify('start');
    return true;
  }

  /** Makes a finished run live again, with the same signal. It must then be given a span or a date. */
  reopenRun(): void {
    this.activate();
    this.followSignal();
  }

  /** Makes it live: in the run that it is in or has finished, or else in a new one. Gives false if it cannot start. */
  protected resumeRun(): boolean {
    if (this.done && this.canStart && !this.cancelled && !this.details?.signal?.aborted) this.reopenRun();
    return this.live || this.startRun();
  }

  /** Whether the run that had this `order` is still going on. */
  isInRun(order: number): boolean {
    return this.live && this.order === order;
  }

  makeIdle(): void {
    this.abortRun(false);
  }

  stop(): void {
    this.beforeChange();
    this.abortRun(this.done);
  }

  /** Follows the `signal` option, while live. */
  setSignal(signal: AbortSignal | undefined): void {
    if (signal == this.details?.signal) return;
    this.unfollowSignal();
    this.ownDetails.signal = signal;
    if (!this.live) return;
    if (signal?.aborted) this.stop();
    else this.followSignal();
  }

  /** Unlike a subscriber, this hears at once, even in the middle of a change of several parts. */
  setOnCancel(onCancel: () => void): void {
    this.ownDetails.onCancel = onCancel;
  }

  override end(done: boolean, cancelled?: boolean): void {
    super.end(done, cancelled);
    this.unfollowSignal();
  }

  /** Counts a period or loop, and gives whether the present wake has room for another. */
  protected countTowardsBurst(): boolean {
    return this.line.isPlayingOut || this.line.count(this) < MAX_BURST;
  }

  /** Ends the run and aborts its signal, even if it had finished. */
  private abortRun(staysDone: boolean): void {
    const { live, done, details } = this;
    if (!live && !done && !this.retired) return;
    this.end(staysDone, true);
    if (!staysDone) this.onIdle?.();
    if (!details) return;
    if (live) details.onCancel?.();
    if (details.controller && !details.controller.signal.aborted) abortOwn(details.controller);
    if ((live || done) && !staysDone) this.notify('cancel');
  }

  private followSignal(): void {
    const { details } = this;
    if (details?.signal) details.unfollow ??= followSignal(details.signal, () => this.stop());
  }

  private unfollowSignal(): void {
    if (!this.details?.unfollow) return;
    this.details.unfollow();
    this.details.unfollow = undefined;
  }
}
