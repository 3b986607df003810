import { useSyncExternalStore } from 'react';
import type { RunOptions, TaskInput, TaskMap, TaskMessage, TaskResult, WorkerPool } from '../../core/index.js';
import { checkType, DEV, Listeners, refuse } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { Binding, useBinding } from '../lifecycle/binding.js';

/** What `useWorkerTask` gives. `run` and `cancel` are stable. */
export interface WorkerTask<Task> {
  /** Starts a run, and cancels any that is going on. */
  run: (input: TaskInput<Task>, options?: Pick<RunOptions, 'transfer' | 'timeout'>) => void;
  /** Cancels a run that is going on. The status is then `'idle'`. */
  cancel: () => void;
  readonly status: 'idle' | 'running' | 'done' | 'error';
  /** Of the latest run, once it is `'done'`. */
  readonly result: TaskResult<Task> | undefined;
  /** Of the latest run, once it is `'error'`. */
  readonly error: unknown;
  /** The last that the latest run sent. */
  readonly message: TaskMessage<Task> | undefined;
}

interface TaskArgs<Tasks extends TaskMap, Name extends keyof Tasks> {
  pool: WorkerPool<Tasks>;
  name: Name;
}

const NOTHING_YET = { result: undefined, error: undefined, message: undefined };

/** A run goes on while its component is hidden. */
class TaskBinding<Tasks extends TaskMap, Name extends keyof Tasks & string> extends Binding<TaskArgs<Tasks, Name>> {
  private readonly listeners = new Listeners();
  private args: TaskArgs<Tasks, Name> | undefined;
  private controller: AbortController | undefined;

  private state: WorkerTask<Tasks[Name]> = {
    ...NOTHING_YET,
    status: 'idle',
    run: (input, options) => this.run(input, options),
    cancel: () => this.cancel(),
  };

  readonly get = (): WorkerTask<Tasks[Name]> => this.state;
  readonly subscribe = (notify: () => void): (() => void) => this.listeners.add(notify);

  protected update(args: TaskArgs<Tasks, Name>): void {
    if (typeof args.pool?.run !== 'function') refuse('useWorkerTask', 'pool', DEV && 'a worker pool', args.pool, false);
    checkType('useWorkerTask', 'name', 'string', args.name);
    if (this.args && (this.args.pool !== args.pool || this.args.name !== args.name)) this.makeIdle();
    this.args = args;
  }

  private makeIdle(): void {
    this.cancel();
    if (this.state.status !== 'idle') this.set({ ...NOTHING_YET, status: 'idle' });
    this.args = undefined;
  }

  protected override onBadArgument(): void {
    this.makeIdle();
  }

  protected override onUnmount(): void {
    this.makeIdle();
  }

  private run(input: TaskInput<Tasks[Name]>, options: Pick<RunOptions, 'transfer' | 'timeout'> | undefined): void {
    if (!this.args) return;
    const controller = new AbortController();
    const { signal } = controller;
    const onMessage = (message: TaskMessage<Tasks[Name]>): void => this.set({ message });
    const promise = this.args.pool.run(this.args.name, input, { ...options, signal, onMessage });
    this.controller?.abort();
    this.controller = controller;
    this.set({ ...NOTHING_YET, status: 'running' });
    promise.then(
      (result) => signal.aborted || this.set({ status: 'done', result }),
      (error: unknown) => signal.aborted || this.set({ status: 'error', error }),
    );
  }

  private cancel(): void {
    this.controller?.abort();
    if (this.state.status === 'running') this.set({ ...NOTHING_YET, status: 'idle' });
  }

  private set(change: Partial<WorkerTask<Tasks[Name]>>): void {
    this.state = { ...this.state, ...change };
    this.listeners.notify(this.scope);
  }
}

/**
 * Runs one of a pool's tasks, and renders its state. The latest run wins, and unmounting cancels.
 *
 * @example
 * const { run, status, result, message } = useWorkerTask(pool, 'findPath');
 */
export function useWorkerTask<Tasks extends TaskMap, Name extends keyof Tasks & string>(
  pool: WorkerPool<Tasks>,
  name: Name,
): WorkerTask<Tasks[Name]> {
  const scope = useNearestScope();
  const { subscribe, get } = useBinding(() => new TaskBinding<Tasks, Name>(scope), { pool, name });
  return useSyncExternalStore(subscribe, get, get);
}
