import type { Reporter } from '../../kernel/report.js';
import { checkOptional } from '../../values/checks.js';
import { DEV } from '../../values/development.js';
import { type Duration, readLimit, readPeriod } from '../../values/duration.js';
import { refuse } from '../../values/errors.js';
import { checkOptions, readOptions } from '../../values/options.js';

/**
 * How long to wait after failures in a row. With an object, after n of them it is the usual wait × factorⁿ, at most `max`,
 * less a random share of up to `jitter`. A function gives the exact wait, or `null` to stop.
 */
export type Backoff =
  | {
      /** Default: 2. */
      factor?: number;
      /** Default: 5 minutes, or the usual wait if that is longer. */
      max?: Duration;
      /** From 0 to 1. Default: 0.2. */
      jitter?: number;
    }
  | ((failures: number, error: unknown) => Duration | null);

/** A checked backoff. It gives Infinity to stop. */
export type WaitAfter = (failures: number, error: unknown, reporter: Reporter) => number;

const MAX_WAIT_MS = 300_000;

export function readBackoff(caller: string, backoff: Backoff | undefined, usualWait: number): WaitAfter {
  const given = typeof backoff === 'function' ? undefined : backoff;
  if (DEV)
    checkOptions(caller, checkOptional(caller, 'backoff', 'object', given), {
      factor: 'own',
      max: 'own',
      jitter: 'own',
    });
  const { factor = 2, max = Math.max(MAX_WAIT_MS, usualWait), jitter = 0.2 } = readOptions(given);
  if (!(Number.isFinite(factor) && factor >= 1))
    refuse(caller, 'backoff.factor', DEV && 'a number of 1 or more', factor);
  if (!(Number.isFinite(jitter) && jitter >= 0 && jitter <= 1))
    refuse(caller, 'backoff.jitter', DEV && 'from 0 to 1', jitter);
  const longest = readPeriod(caller, 'backoff.max', max);
  return (failures, error, reporter) => {
    try {
      if (typeof backoff === 'function') {
        const wait = backoff(failures, error);
        return wait === null ? Infinity : readLimit(caller, 'the result of backoff', wait);
      }
    } catch (problem) {
      // The default stands in, so that a slip there ends no retries.
      reporter.report(problem);
    }
    return Math.min(usualWait * factor ** failures, longest) * (1 - Math.random() * jitter);
  };
}
