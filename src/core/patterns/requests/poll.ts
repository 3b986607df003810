import { atomically, callOut } from '../../kernel/callouts.js';
import { onVisibilityChange, onWindow, stopAll } from '../../kernel/page-events.js';
import { Runnable } from '../../kernel/runnable.js';
import { Problem } from '../../values/errors.js';
import type { WaitAfter } from './backoff.js';
import { TimedRequest } from './request.js';

export interface PollSettings {
  readonly task: (signal: AbortSignal) => unknown;
  readonly period: number;
  readonly timeout: number;
  readonly waitAfter: WaitAfter;
  /** False for a backoff function, whose waits are exact. */
  readonly backsOffByPeriod: boolean;
  readonly restsWhenHidden: boolean;
  readonly restsWhenOffline: boolean;
}

/** The failures in a row, and the latest one's error. */
export interface Failures {
  readonly failures: number;
  readonly error: unknown;
}

export const NO_FAILURES: Failures = { failures: 0, error: undefined };

/** A loop of call and wait. Its span is the wait, and stands at 0 during a call, and while the page holds one back. */
export class PollCore extends Runnable {
  readonly kind = 'poll';
  /** The call that is under way. */
  request: TimedRequest | undefined;
  onFailures: ((failures: Failures) => void) | undefined;
  private settings!: PollSettings;
  private failures = 0;
  /** Only an event sets it, since `navigator.onLine` is wrongly false on some networks. */
  private isOffline = false;
  /** Set by `refresh`, whose call is made even in a hidden or offline page. */
  private isAskedFor = false;

  configure(settings: PollSettings, last: PollSettings | undefined): void {
    this.settings = settings;
    if (last && settings.period !== last.period && this.isWaiting) this.followPeriod(last.period);
    this.goOnIfAble();
  }

  readonly refresh = (): void => {
    this.restart();
    this.isAskedFor = this.live;
  };

  readonly isFetching = (): boolean => !!this.request;

  /** Gives a function that stops it. */
  watchPage(): () => void {
    this.isOffline &&= !navigator.onLine;
    this.goOnIfAble();
    return stopAll(
      onVisibilityChange(this.scope, () => this.goOnIfAble()),
      onWindow(['online', 'offline'], ({ type }) => {
        this.isOffline = type === 'offline';
        if (!this.isOffline && this.failures > 0 && this.isWaiting) this.resizeWait(0);
        this.goOnIfAble();
      }),
    );
  }

  fire(): void {
    this.setAwaitsCall(true);
    this.setSpan(0, 0);
    if (this.isAskedFor || !this.mustRest) {
      this.isAskedFor = false;
      this.request = new TimedRequest(this.settings.timeout, (result) => this.waitAfter(result));
      this.request.send(this.scope, this.settings.task);
    }
    this.notify('fire');
  }

  setFailures(outcome: Failures): void {
    if (this.failures + outcome.failures > 0) callOut(() => this.onFailures?.(outcome));
    this.failures = outcome.failures;
  }

  override end(done: boolean, cancelled?: boolean): void {
    super.end(done, cancelled);
    this.dropRequest();
  }

  protected onStart(): void {
    this.setSpan(0, 0);
    this.dropRequest();
  }

  private get isWaiting(): boolean {
    return this.live && !this.awaitsCall;
  }

  private get mustRest(): boolean {
    const { restsWhenHidden, restsWhenOffline } = this.settings;
    return (restsWhenHidden && this.scope.loop.clock.hidden) || (restsWhenOffline && this.isOffline);
  }

  private waitAfter(result: unknown): void {
    const hasFailed = result instanceof Problem;
    const { period, waitAfter } = this.settings;
    const wait = hasFailed ? waitAfter(this.failures + 1, result.error, this) : period;
    // The backoff function may have refreshed it.
    if (!this.request) return;
    this.request = undefined;
    atomically(() => {
      this.setFailures(hasFailed ? { failures: this.failures + 1, error: result.error } : NO_FAILURES);
      if (hasFailed && wait === Infinity) this.end(true);
      else this.beginWait(wait);
      this.notify('adjust');
    });
  }

  private followPeriod(lastPeriod: number): void {
    const { period, waitAfter, backsOffByPeriod } = this.settings;
    if (this.failures === 0 && this.length === lastPeriod) this.resizeWait(period);
    else if (this.failures > 0 && backsOffByPeriod)
      this.resizeWait(Math.min(this.length, waitAfter(this.failures, undefined, this)));
  }

  private beginWait(length: number): void {
    this.setAwaitsCall(false);
    this.setSpan(length, 0);
  }

  private resizeWait(length: number): void {
    this.setLengthKeepingServed(length);
    this.notify('adjust');
  }

  /** Lets a call go that the page has held back. */
  private goOnIfAble(): void {
    if (this.live && this.awaitsCall && !this.request && !this.mustRest) this.beginWait(0);
  }

  private dropRequest(): void {
    const { request } = this;
    this.request = undefined;
    request?.abort();
  }
}
