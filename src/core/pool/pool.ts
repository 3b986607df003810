import { inMicrotask } from '../clock/event-loop.js';
import { checkScheduler, defaultScope } from '../kernel/roots.js';
import type { Scope } from '../kernel/scope.js';
import { followSignal } from '../kernel/signals.js';
import { checkCount, checkType } from '../values/checks.js';
import { DEV } from '../values/development.js';
import { checkOptions, readOptions } from '../values/options.js';
import { clamp } from '../values/rounding.js';
import { PoolWorker, type WorkerEvents } from './pool-worker.js';
import { messageOf } from './protocol.js';
import { Run } from './run.js';
import type { RunOptions, TaskMap, WorkerPool, WorkerPoolOptions } from './types.js';

class Pool implements WorkerEvents {
  private readonly workers = new Set<PoolWorker>();
  private readonly unsettled = new Set<Run>();
  /** A set, so that an abort is O(1). Its one iterator is live, and so never rescans what has left. */
  private readonly queue = new Set<Run>();
  private readonly queueFront = this.queue.values();
  /** A worker failed to load. No other is started while those that did load can carry the queue. */
  private loadFailed = false;
  private disposed = false;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly size: number,
    private readonly scope: Scope,
  ) {}

  readonly run = (name: string, input: unknown, options?: RunOptions<never>): Promise<unknown> => {
    const run = new Run(this.scope, name, input, options);
    const { signal } = run;
    if (this.disposed || this.scope.disposed) {
      run.fail(this.disposalError());
    } else if (signal?.aborted) {
      run.fail(signal.reason);
    } else {
      const unfollow = signal && followSignal(signal, () => this.abort(run));
      run.onSettled = () => {
        unfollow?.();
        this.unsettled.delete(run);
        this.queue.delete(run);
      };
      this.scope.disposeListeners.add(this.dispose);
      this.unsettled.add(run);
      this.queue.add(run);
      this.dispatch();
    }
    return run.promise;
  };

  readonly dispose = (): void => {
    this.disposed = true;
    this.scope.disposeListeners.delete(this.dispose);
    for (const worker of this.workers) worker.end();
    this.workers.clear();
    for (const run of this.unsettled) run.fail(this.disposalError());
  };

  idle(): void {
    this.dispatch();
  }

  lost(worker: PoolWorker, error: Error | undefined): void {
    this.workers.delete(worker);
    if (!worker.loaded) this.failLoad(error!);
    else if (error) this.scope.report(error);
    this.dispatch();
  }

  private disposalError(): Error {
    return new Error(`run: the ${this.scope.disposed ? "pool's scheduler" : 'pool'} was disposed`);
  }

  private abort(run: Run): void {
    run.fail(run.signal!.reason);
    for (const worker of this.workers) {
      if (worker.run !== run) continue;
      worker.end();
      this.workers.delete(worker);
      // Later, since the same signal may be about to abort the queued runs too.
      inMicrotask(() => this.dispatch());
    }
  }

  private failLoad(error: Error): void {
    this.loadFailed = true;
    if (this.workers.size === 0) for (const run of this.queue) run.fail(error);
  }

  /** Gives queued runs to free workers, and starts workers for those that are left. */
  private dispatch(): void {
    let loading = 0;
    for (const worker of this.workers) {
      if (!worker.loaded) loading++;
      else if (!worker.run) while (this.queue.size > 0 && !worker.start(this.dequeue()));
    }
    if (this.queue.size === 0 || this.workers.size === 0) this.loadFailed = false;
    while (!this.loadFailed && loading++ < this.queue.size && this.workers.size < this.size) this.spawn();
  }

  private dequeue(): Run {
    const run = this.queueFront.next().value!;
    this.queue.delete(run);
    return run;
  }

  private spawn(): void {
    let worker;
    try {
      worker = this.createWorker();
    } catch (cause) {
      const hasNoWorker = typeof Worker === 'undefined' && messageOf(cause).includes('Worker');
      const why = hasNoWorker ? 'there is no Worker here, as on a server or in jsdom' : messageOf(cause);
      return this.failLoad(new Error(`run: the worker could not be created: ${why}`, { cause }));
    }
    const mistake = mistakeIn(worker);
    if (mistake) for (const run of this.queue) run.fail(new TypeError(`run: createWorker must give ${mistake}`));
    else this.workers.add(new PoolWorker(worker, this));
  }
}

const usedWorkers = /* @__PURE__ */ new WeakSet<Worker>();

/** Says what a factory should have given in place of this, if anything is wrong with it. */
function mistakeIn(worker: Worker | undefined): string | undefined {
  if (typeof worker?.postMessage !== 'function') return `a Worker, got ${String(worker)}`;
  if (typeof worker.addEventListener !== 'function') return 'a web Worker, not one from node:worker_threads';
  if (usedWorkers.has(worker)) return 'a new Worker each time, but gave the same one twice';
  usedWorkers.add(worker);
  return undefined;
}

function defaultSize(): number {
  return clamp((globalThis.navigator?.hardwareConcurrency || 2) - 1, 1, 8);
}

/**
 * Makes a pool for the tasks of one worker file. Workers start on demand, and run one task each.
 *
 * @example
 * const pool = createWorkerPool<typeof tasks>(
 *   () => new Worker(new URL('./tasks.ts', import.meta.url), { type: 'module' }),
 * );
 * const path = await pool.run('findPath', grid);
 */
export function createWorkerPool<Tasks extends TaskMap>(
  createWorker: () => Worker,
  options?: WorkerPoolOptions,
): WorkerPool<Tasks> {
  const caller = 'createWorkerPool';
  if (DEV) checkOptions(caller, options, { size: 'own', scheduler: 'own' });
  const { size = defaultSize(), scheduler } = readOptions(options);
  const { run, dispose } = new Pool(
    checkType(caller, 'createWorker', 'function', createWorker),
    checkCount(caller, 'size', size),
    scheduler === undefined ? defaultScope() : checkScheduler(caller, scheduler),
  );
  return { run, dispose } as WorkerPool<Tasks>;
}
