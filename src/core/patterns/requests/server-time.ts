import { Alarm } from '../../kernel/alarm.js';
import { onWindow, stopAll } from '../../kernel/page-events.js';
import { checkScheduler, steadyLine, steadyScope } from '../../kernel/roots.js';
import type { Scope } from '../../kernel/scope.js';
import { watchSleep } from '../../kernel/sleep-watch.js';
import type { Scheduler } from '../../types/scheduler.js';
import { checkType } from '../../values/checks.js';
import { type DateInput, readDate } from '../../values/date.js';
import { attempt, Problem } from '../../values/errors.js';
import { clamp } from '../../values/rounding.js';
import { readBackoff } from './backoff.js';
import { TimedRequest } from './request.js';

/** Gives a server's time in epoch milliseconds, or `null` until that is known. Pass it as `getWallTime`. */
export type ServerTime = (() => number | null) & {
  /** Stops asking. It also stops when its scheduler ends. */
  dispose(): void;
};

const CALLER = 'createServerTime';
const ASK_EVERY_MS = 600_000;
const TIMEOUT_MS = 15_000;
const RETRY_MS = 500;
/** The device's clock has no say in how an answer is read. */
const NO_TIME_YET = { read: () => 0, isKnown: false };

class ServerClock {
  /** The server's time less the clock's, which users cannot set. */
  private offset: number | undefined;
  /** The round trip of the answer that `offset` came from. */
  private roundTrip = Infinity;
  private failures = 0;
  private request: TimedRequest | undefined;
  private stopWatching: (() => void) | undefined;
  private hasBegun = false;
  private readonly alarm = new Alarm(() => this.askNow());
  private readonly waitAfter = readBackoff(CALLER, { max: 60_000 }, RETRY_MS);

  constructor(
    private readonly scope: Scope,
    private readonly ask: (signal: AbortSignal) => Promise<DateInput>,
  ) {}

  read(): number | null {
    if (!this.hasBegun && !this.scope.disposed) this.begin();
    return this.offset === undefined ? null : this.scope.loop.host.clock.read() + this.offset;
  }

  readonly dispose = (): void => {
    this.hasBegun = true;
    this.scope.disposeListeners.delete(this.dispose);
    this.stopWatching?.();
    this.alarm.clear();
    this.request?.abort();
  };

  private begin(): void {
    const { scope } = this;
    this.hasBegun = true;
    scope.disposeListeners.add(this.dispose);
    this.stopWatching = stopAll(
      onWindow(['online'], () => this.failures > 0 && this.askNow()),
      // The clock may have stood still meanwhile.
      watchSleep(steadyScope(scope.loop.host), () => {
        this.roundTrip = Infinity;
        this.askNow();
      }),
    );
    this.askNow();
  }

  private askNow(): void {
    const { host } = this.scope.loop;
    const { clock } = host;
    const askedAt = clock.read();
    const request = new TimedRequest(TIMEOUT_MS, (answer) => {
      const time =
        answer instanceof Problem ? answer : attempt(() => readDate(CALLER, 'the answer', answer, NO_TIME_YET));
      this.request = undefined;
      if (time instanceof Problem) return this.retry(time.error);
      this.failures = 0;
      this.takeAnswer(time, askedAt, clock.read());
      this.alarm.set(steadyLine(this.scope), ASK_EVERY_MS);
      host.checkWallTime();
    });
    this.alarm.clear();
    this.request?.abort();
    this.request = request;
    // Never an answer at once, which would come in the middle of a reading of the wall time.
    request.send(this.scope, async (signal) => this.ask(signal));
  }

  /** The server read its clock somewhere between the two moments. A slow answer moves the time only as far as it proves it wrong. */
  private takeAnswer(time: number, askedAt: number, answeredAt: number): void {
    const roundTrip = answeredAt - askedAt;
    const rounding = time % 1000 === 0 ? 1000 : 0;
    if (roundTrip <= this.roundTrip) {
      this.offset = time - answeredAt + roundTrip / 2;
      this.roundTrip = roundTrip;
    } else {
      this.offset = clamp(this.offset!, time - answeredAt, time - askedAt + rounding);
    }
  }

  private retry(error: unknown): void {
    this.alarm.set(steadyLine(this.scope), this.waitAfter(++this.failures, error, this.scope));
    if (this.failures === 1) this.scope.report(error, CALLER);
  }
}

/**
 * Makes a `getWallTime` that follows a server's clock. It asks when it is first read, after device sleep and every ten
 * minutes, and retries with backoff. In between it counts on from a clock that users cannot set.
 *
 * @example
 * const serverTime = createServerTime(getDefaultScheduler(), async (signal) => (await fetch('/time', { signal })).json());
 * <TimerProvider getWallTime={serverTime}>
 */
export function createServerTime(scheduler: Scheduler, ask: (signal: AbortSignal) => Promise<DateInput>): ServerTime {
  const clock = new ServerClock(checkScheduler(CALLER, scheduler), ask);
  checkType(CALLER, 'ask', 'function', ask);
  return Object.assign(() => clock.read(), { dispose: clock.dispose });
}
