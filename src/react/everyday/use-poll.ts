import { useCallback, useEffect, useState } from 'react';
import type { Duration, Pausable, Timer } from '../../core/index.js';
import {
  attempt,
  checkChoice,
  checkOptional,
  checkOptions,
  checkType,
  DEV,
  guard,
  readOptions,
  readPeriod,
  refuse,
  repeatSettings,
  type TimerCore,
} from '../../core/inner.js';
import { useLatest } from '../lifecycle/effects.js';
import { readGiven, timerKind } from '../lifecycle/timer-kind.js';
import { type HookOptions, useHandle } from '../lifecycle/use-handle.js';
import { onVisibilityChange, onWindow } from './page-events.js';

/** Options of `usePoll`. */
export interface PollOptions extends HookOptions {
  /** After n failures in a row it waits period × factorⁿ, at most `max`, less a random share of up to `jitter`. */
  backoff?: {
    /** Default: 2. */
    factor?: number;
    /** Default: 5 minutes, or the period if that is longer. */
    max?: Duration;
    /** From 0 to 1. Default: 0.2. */
    jitter?: number;
  };
  /** With `'pause'`, the default, a call that falls due in a hidden page is made on return. */
  whenHidden?: 'pause' | 'run';
  /** With `'pause'`, the default, a call that falls due while offline is made on return. */
  whenOffline?: 'pause' | 'run';
}

/** What `usePoll` gives. */
export interface Poll {
  /** How many calls in a row have failed. */
  readonly failures: number;
  /** What the latest call threw or rejected with, until one succeeds. */
  readonly error: unknown;
  /** The wait for the next call. It stands at 0 while a call is under way or held back. */
  readonly timer: Pausable;
  /** Calls at the next wake. A call that is under way is aborted first. It calls even while hidden or offline. */
  refresh(): void;
}

const CALLER = 'usePoll';
const MAX_WAIT_MS = 300_000;

/** Checks the backoff, and gives the wait after so many failures. */
function waitAfter(failures: number, period: number, options: PollOptions | undefined): number {
  if (DEV)
    checkOptions(CALLER, checkOptional(CALLER, 'backoff', 'object', options?.backoff), {
      factor: 'own',
      max: 'own',
      jitter: 'own',
    });
  const given = readOptions(options?.backoff);
  const { factor = 2, max = Math.max(MAX_WAIT_MS, period), jitter = 0.2 } = given;
  if (!(Number.isFinite(factor) && factor >= 1))
    refuse(CALLER, 'backoff.factor', DEV && 'a number of 1 or more', factor);
  if (!(Number.isFinite(jitter) && jitter >= 0 && jitter <= 1))
    refuse(CALLER, 'backoff.jitter', DEV && 'from 0 to 1', jitter);
  const longest = Math.min(period * factor ** failures, readPeriod(CALLER, 'backoff.max', max));
  return failures > 0 ? longest * (1 - Math.random() * jitter) : period;
}

const POLL = /* @__PURE__ */ timerKind(CALLER, DEV && [{ backoff: 'own', whenOffline: 'own' }]);

type Outcome = Pick<Poll, 'failures' | 'error'>;
const SUCCESS: Outcome = { failures: 0, error: undefined };

interface PollArgs {
  task: (signal: AbortSignal) => unknown;
  period: Duration | null | undefined;
  options: PollOptions | undefined;
}

/** Makes the calls of a `'gap'` repeat, which stands still until the promise of each has settled. */
class Poller {
  /** Set by `refresh`, whose call is made even in a hidden or offline page. */
  private isAskedFor = false;
  private failures = 0;
  private resetKey: unknown;
  /** The call that is under way. It outlasts a restart if the task ignores its signal. */
  private call: Promise<unknown> | undefined;
  /** The signal of a run whose call waits for the page to return. */
  private heldBack: AbortSignal | undefined;

  constructor(
    private readonly latest: { readonly current: PollArgs },
    private readonly show: (outcome: Outcome) => void,
  ) {}

  readonly poll = (timer: Timer): Promise<unknown> | undefined => {
    const { signal } = timer;
    timer.extend(-Infinity);
    if (this.call) return this.call.then(() => signal.aborted || timer.restart());
    if (!this.isAskedFor && this.mustRest(timer as TimerCore)) {
      this.heldBack = signal;
      return new Promise(() => {});
    }
    this.isAskedFor = false;

    let outcome = SUCCESS;
    const report = (error: unknown): unknown => (outcome = { failures: this.failures + 1, error });
    const end = (): undefined => {
      this.call = undefined;
      if (signal.aborted) return;
      const { period, options } = this.latest.current;
      this.record(outcome);
      // Again, since a new period may have lengthened it meanwhile.
      timer.extend(-Infinity);
      timer.extend(waitAfter(this.failures, readPeriod(CALLER, 'period', period), options));
    };
    return (this.call = guard({ report }, this.latest.current.task, signal)?.then(end) ?? end());
  };

  /** Makes a call that was held back, when it may be made. Gives a function that stops that. */
  watchPage(timer: TimerCore): () => void {
    const check = (): unknown => this.heldBack?.aborted === false && !this.mustRest(timer) && timer.restart();
    const stops = [onWindow(['online'], check), onVisibilityChange(timer.scope, check)];
    check();
    return () => stops.forEach((stop) => stop());
  }

  refresh(timer: Timer): void {
    timer.restart();
    this.isAskedFor = timer.status !== 'idle';
  }

  setResetKey(resetKey: unknown): void {
    if (!Object.is(resetKey, this.resetKey)) this.record(SUCCESS);
    this.resetKey = resetKey;
  }

  private record(outcome: Outcome): void {
    if (this.failures + outcome.failures > 0) this.show(outcome);
    this.failures = outcome.failures;
  }

  private mustRest({ scope }: TimerCore): boolean {
    const { whenHidden, whenOffline } = this.latest.current.options ?? {};
    const isOffline = globalThis.navigator?.onLine === false;
    return (whenHidden !== 'run' && scope.loop.clock.hidden) || (whenOffline !== 'run' && isOffline);
  }
}

/**
 * Calls the latest `task` at the next wake, and again `period` after each call has ended. Calls never overlap. It backs
 * off after failures, and rests while the page is hidden or offline. `null` means idle.
 *
 * @example
 * const { failures, timer } = usePoll(async (signal) => setScore(await loadScore(signal)), '10s');
 */
export function usePoll(
  task: (signal: AbortSignal) => unknown,
  period: Duration | null | undefined,
  options?: PollOptions,
): Poll {
  const { resetKey, whenHidden, whenOffline } = options ?? {};
  const latest = useLatest({ task, period, options });
  const [outcome, setOutcome] = useState(SUCCESS);
  const [poller] = useState(() => new Poller(latest, setOutcome));
  // A hidden page holds back its call, and not its wait.
  const timer = useHandle(
    POLL,
    { ...options, whenHidden: undefined },
    attempt(() => {
      checkType(CALLER, 'task', 'function', task);
      checkChoice(CALLER, 'whenHidden', ['pause', 'run'], whenHidden);
      checkChoice(CALLER, 'whenOffline', ['pause', 'run'], whenOffline);
      waitAfter(0, 0, options);
      return repeatSettings(CALLER, poller.poll, readGiven(readPeriod, CALLER, 'period', period), {
        mode: 'gap',
        immediate: true,
      });
    }),
  );
  useEffect(() => poller.watchPage(timer), [poller, timer, whenHidden, whenOffline]);
  useEffect(() => poller.setResetKey(resetKey), [poller, resetKey]);
  return { ...outcome, timer, refresh: useCallback(() => poller.refresh(timer), [poller, timer]) };
}
