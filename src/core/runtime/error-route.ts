import type { ErrorHandler } from '../types/scheduler.js';
import { callOut } from './callouts.js';
import { type Reporter, reportToHost } from './report.js';
import { isOwnAbort } from './signals.js';

/** Takes a scope's errors to the nearest `onError`, or else to the host, with the nearest label. */
export class ErrorRoute implements Reporter {
  onError: ErrorHandler | undefined;

  constructor(
    private readonly label: string | undefined,
    private readonly parent: ErrorRoute | undefined,
  ) {}

  report(error: unknown, label?: string): void {
    // The route is found last, since a provider's `onError` may come later in the same commit.
    if (!isOwnAbort(error)) callOut(() => this.deliver(error, label));
  }

  private deliver(error: unknown, label: string | undefined = this.label): void {
    const { onError, parent } = this;
    if (parent && !onError) return parent.deliver(error, label);
    try {
      if (onError) onError(error, label === undefined ? {} : { label });
      else reportToHost(error);
    } catch (failure) {
      reportToHost(failure);
    }
  }
}
