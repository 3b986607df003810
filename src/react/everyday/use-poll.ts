import { useEffect, useState } from 'react';
import type { Backoff, Duration, Pausable } from '../../core/index.js';
import {
  attempt,
  checkChoice,
  checkType,
  DEV,
  type Failures,
  NO_FAILURES,
  PollCore,
  type PollSettings,
  readBackoff,
  readPeriod,
  RUN_OPTIONS,
  START_OPTIONS,
} from '../../core/inner.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { outlastClear } from '../lifecycle/outlast-clear.js';
import { type HandleKind, type HookOptions, useHandle } from '../lifecycle/use-handle.js';

/** Options of `usePoll`. */
export interface PollOptions extends HookOptions {
  /** The wait after failures. Its usual wait is the period. */
  backoff?: Backoff;
  /** A call that takes longer is aborted, and has failed. Default: 1 minute, or the period if that is longer. */
  timeout?: Duration;
  /** With `'pause'`, the default, a call that falls due in a hidden page is made on return. */
  whenHidden?: 'pause' | 'run';
  /** With `'pause'`, the default, a call that falls due after the page has gone offline is made on return. */
  whenOffline?: 'pause' | 'run';
}

/** What `usePoll` gives. */
export interface Poll {
  /** How many calls in a row have failed. */
  readonly failures: number;
  /** What the latest call threw or rejected with, until one succeeds. */
  readonly error: unknown;
  /** The wait for the next call. It stands at 0 while a call is under way or held back, and is done if `backoff` has stopped it. */
  readonly timer: Pausable;
  /** Aborts any call that is under way, and calls at the next wake, even while hidden or offline. */
  refresh(): void;
  /** Whether a call is under way. A change causes no render. */
  isFetching(): boolean;
}

type Settings = PollSettings & { resetKey: unknown; show: (failures: Failures) => void };

const CALLER = 'usePoll';
const HookPoll = /* @__PURE__ */ withLooseMethods(PollCore);

const POLL: HandleKind<PollCore, Settings> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, START_OPTIONS, { backoff: 'own', timeout: 'own', whenOffline: 'own' }],
  create: (scope) => outlastClear(new HookPoll(scope)),
  configure(poll, settings, last) {
    poll.onFailures = settings.show;
    poll.configure(settings, last);
    if (!last || !Object.is(settings.resetKey, last.resetKey)) poll.setFailures(NO_FAILURES);
  },
};

function pollSettings(task: PollSettings['task'], given: Duration, options: PollOptions | undefined): PollSettings {
  const period = readPeriod(CALLER, 'period', given);
  const rests = (option: 'whenHidden' | 'whenOffline'): boolean =>
    checkChoice(CALLER, option, ['pause', 'run'], options?.[option]) !== 'run';
  checkType(CALLER, 'task', 'function', task);
  return {
    task,
    period,
    timeout: readPeriod(CALLER, 'timeout', options?.timeout ?? Math.max(60_000, period)),
    waitAfter: readBackoff(CALLER, options?.backoff, period),
    backsOffByPeriod: typeof options?.backoff !== 'function',
    restsWhenHidden: rests('whenHidden'),
    restsWhenOffline: rests('whenOffline'),
  };
}

/**
 * Calls the latest `task` at the next wake, and again `period` after each call has ended or timed out. It backs off after
 * failures, and rests while the page is hidden or offline. `null` means idle.
 *
 * @example
 * const { failures, timer } = usePoll(async (signal) => setScore(await loadScore(signal)), '10s');
 */
export function usePoll(
  task: (signal: AbortSignal) => unknown,
  period: Duration | null | undefined,
  options?: PollOptions,
): Poll {
  const resetKey = options?.resetKey;
  const [[latest, latestKey], setLatest] = useState([NO_FAILURES, resetKey] as const);
  const show = (failures: Failures): void => setLatest([failures, resetKey]);
  // No render shows another key's failures.
  const failures = period != null && Object.is(latestKey, resetKey) ? latest : NO_FAILURES;
  const poll = useHandle(
    POLL,
    // A hidden page holds back its call, and not its wait.
    { ...options, whenHidden: undefined },
    attempt(() => (period == null ? undefined : { ...pollSettings(task, period, options), resetKey, show })),
  );
  useEffect(() => poll.watchPage(), [poll]);
  return { ...failures, timer: poll, refresh: poll.refresh, isFetching: poll.isFetching };
}
