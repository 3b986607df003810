import type { Scheduler } from '../types/scheduler.js';
import type { Duration } from '../values/duration.js';

/** What a task is given beside its input. Annotate it, as in `TaskTools<number>`, to type its messages. */
export interface TaskTools<Message = unknown> {
  /** Sends the page a message, such as progress. Buffers in `transfer` are moved, not copied. */
  send: (message: Message, transfer?: Transferable[]) => void;
  /** Marks buffers of the result to be moved, not copied. */
  transfer: (...buffers: Transferable[]) => void;
}

/** The tasks of a worker file, by name. */
export type TaskMap = Record<string, (input: never, tools: TaskTools) => unknown>;

/** The input that a task takes. */
export type TaskInput<Task> = Task extends (...parameters: infer Parameters) => unknown
  ? Parameters extends []
    ? void
    : Parameters[0]
  : never;

/** What a task's run resolves with. */
export type TaskResult<Task> = Task extends (...parameters: never) => infer Result ? Awaited<Result> : never;

/** The messages that a task sends. */
export type TaskMessage<Task> = Task extends (input: never, tools: TaskTools<infer Message>) => unknown
  ? Message
  : never;

/** Options of `createWorkerPool`. */
export interface WorkerPoolOptions {
  /** The most workers at once. Default: one less than the cores, within 1 to 8. */
  size?: number;
  /** Whose wakes deliver messages and results. Default: one on the frame clock. */
  scheduler?: Scheduler;
}

/** Options of one run of a task. */
export interface RunOptions<Message = unknown> {
  /** Rejects the run with the signal's reason. If the task is running, its worker is ended. */
  signal?: AbortSignal;
  /** Buffers of the input to move, not copy. They move when the task starts. */
  transfer?: Transferable[];
  /** Rejects the run with a `TimeoutError` this long, in real time, after the task starts. */
  timeout?: Duration;
  /** Hears what the task sends. */
  onMessage?: (message: Message) => void;
}

/** Runs the tasks of one worker file. */
export interface WorkerPool<Tasks extends TaskMap> {
  /** Queues a task. The input is copied when the task starts, so leave it alone until then. The promise always settles. */
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: TaskInput<Tasks[Name]>,
    options?: RunOptions<TaskMessage<Tasks[Name]>>,
  ): Promise<TaskResult<Tasks[Name]>>;
  /** Ends the workers, and rejects every run that has not settled. */
  dispose(): void;
}
