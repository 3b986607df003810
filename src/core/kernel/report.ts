/** Whatever can pass an error on to `onError`, with its own label. */
export interface Reporter {
  report(error: unknown): void;
}

export function reportToHost(error: unknown): void {
  (globalThis.reportError ?? console.error)(error);
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';
}

/** Calls users' code so that neither a throw nor a rejection escapes. A promise that it gives always fulfils. */
export function guard<Argument>(
  reporter: Reporter,
  callback: (argument: Argument) => unknown,
  argument: Argument,
): Promise<unknown> | undefined {
  try {
    const result = callback(argument);
    if (result !== undefined && isThenable(result)) return reportRejection(reporter, result);
  } catch (error) {
    reporter.report(error);
  }
  return undefined;
}

// Apart from `guard`, so that the common call allocates no closure context.
function reportRejection(reporter: Reporter, promise: PromiseLike<unknown>): Promise<unknown> {
  return Promise.resolve(promise).catch((error: unknown) => reporter.report(error));
}

/** Keeps an error that recurs, in each render or each write, from being reported again and again. */
export class ErrorFilter {
  private last: string | undefined;

  /** Whether this error differs from the one before it. */
  isNew(error: unknown): boolean {
    return this.last !== (this.last = String(error));
  }

  /** Call it after a success, so that the same error is news again. */
  reset(): void {
    this.last = undefined;
  }
}
