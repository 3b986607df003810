import { post } from '../kernel/post-phase.js';
import { guard } from '../kernel/report.js';
import type { Scope } from '../kernel/scope.js';
import { checkType } from '../values/checks.js';
import { DEV } from '../values/development.js';
import { readDuration } from '../values/duration.js';
import { refuse } from '../values/errors.js';
import { checkOptions, readOptions } from '../values/options.js';
import type { RunOptions } from './types.js';

/** One run of a task, from its call to the settling of its promise. */
export class Run {
  readonly promise: Promise<unknown>;
  readonly signal: AbortSignal | undefined;
  readonly transfer: Transferable[];
  readonly timeout: number;
  onSettled: (() => void) | undefined;

  private readonly onMessage: ((message: never) => void) | undefined;
  private resolve!: (result: unknown) => void;
  private reject!: (error: unknown) => void;
  private settled = false;
  private undelivered = 0;

  constructor(
    private readonly scope: Scope,
    readonly name: string,
    readonly input: unknown,
    options: RunOptions<never> | undefined,
  ) {
    checkType('run', 'name', 'string', name);
    if (DEV) checkOptions('run', options, { signal: 'signal', transfer: 'own', timeout: 'own', onMessage: 'function' });
    const { signal, transfer = [], timeout = Infinity, onMessage } = readOptions(options);
    if (!Array.isArray(transfer)) refuse('run', 'transfer', DEV && 'an array', transfer, false);
    this.transfer = transfer;
    this.signal = signal;
    this.timeout = readDuration('run', 'timeout', timeout);
    this.onMessage = onMessage;
    this.promise = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  report(error: unknown): void {
    this.scope.report(error, this.name);
  }

  deliverMessage(message: unknown): void {
    const { onMessage } = this;
    if (onMessage) this.deliver(() => guard(this, onMessage, message as never));
  }

  deliverResult(result: unknown): void {
    this.deliver(() => this.settle(this.resolve, result));
  }

  /** Rejects after the messages that came before the failure. */
  deliverError(error: unknown): void {
    if (this.undelivered > 0) this.deliver(() => this.fail(error));
    else this.fail(error);
  }

  /** Rejects now. Whatever is still on its way is no longer wanted. */
  fail(error: unknown): void {
    this.settle(this.reject, error);
  }

  private deliver(action: () => unknown): void {
    this.undelivered++;
    // Straight to the loop: `scheduler.clear()` drops a scope's posts, and these must never be dropped.
    post(this.scope.loop, () => {
      this.undelivered--;
      if (!this.settled) action();
    });
  }

  private settle(how: (value: unknown) => void, value: unknown): void {
    if (this.settled) return;
    this.settled = true;
    how(value);
    this.onSettled?.();
  }
}
