import { Alarm } from '../../kernel/alarm.js';
import { isThenable } from '../../kernel/report.js';
import { steadyLine } from '../../kernel/roots.js';
import type { Scope } from '../../kernel/scope.js';
import { abortOwn } from '../../kernel/signals.js';
import { attempt, namedError, Problem } from '../../values/errors.js';

/** One call of a task that may take time. It ends once: when the task does, or at its timeout, unless it is aborted first. */
export class TimedRequest {
  hasTimedOut = false;
  private isAborted = false;
  private readonly controller = new AbortController();
  private readonly alarm = new Alarm(() => {
    const error = namedError('TimeoutError', `No answer within ${this.timeout} ms`);
    this.hasTimedOut = true;
    this.controller.abort(error);
    if (!this.isAborted) this.onEnd(new Problem(error));
  });

  /** @param onEnd It gets the task's result, or a problem. */
  constructor(
    private readonly timeout: number,
    private readonly onEnd: (result: unknown) => void,
  ) {}

  /** @param onLateEnd Called if the task ends after all, when it has timed out or been aborted. */
  send(scope: Scope, task: (signal: AbortSignal) => unknown, onLateEnd?: (result: unknown) => void): void {
    const end = (result: unknown): void => {
      const isLate = this.isAborted || this.hasTimedOut;
      this.alarm.clear();
      if (isLate) onLateEnd?.(result);
      else this.onEnd(result);
    };
    this.alarm.set(steadyLine(scope), this.timeout);
    const result = attempt(() => task(this.controller.signal));
    if (isThenable(result)) result.then(end, (error: unknown) => end(new Problem(error)));
    else end(result);
  }

  abort(): void {
    this.isAborted = true;
    this.alarm.clear();
    abortOwn(this.controller);
  }
}
