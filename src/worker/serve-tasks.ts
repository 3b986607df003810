import { cloneError, type TaskRequest, toErrorFields, type WorkerReply } from '../core/pool/protocol.js';
import type { TaskMap, TaskTools } from '../core/pool/types.js';
import { checkType } from '../core/values/checks.js';
import { refuse } from '../core/values/errors.js';

function reply(message: WorkerReply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function replyWith(tickloom: 'message' | 'result', name: string, value: unknown, transfer?: Transferable[]): void {
  try {
    reply({ tickloom, value }, transfer);
  } catch (error) {
    throw cloneError(`serveTasks: the ${tickloom} of task "${name}"`, error);
  }
}

function replyWithFailure(error: unknown): void {
  try {
    reply(
      error instanceof Error
        ? { tickloom: 'error', value: toErrorFields(error) }
        : { tickloom: 'thrown', value: error },
    );
  } catch (cause) {
    replyWithFailure(cloneError('serveTasks: what the task threw', cause));
  }
}

async function perform(tasks: TaskMap, { name, input }: TaskRequest): Promise<void> {
  const moved: Transferable[] = [];
  let running = true;
  const tools: TaskTools = {
    // A message from a task that has ended would be taken for the next task's.
    send: (message, transfer) => void (running && replyWith('message', name, message, transfer)),
    transfer: (...buffers) => void moved.push(...buffers),
  };
  try {
    if (!Object.hasOwn(tasks, name)) refuse('run', 'name', `a known task (${Object.keys(tasks).join(', ')})`, name);
    replyWith('result', name, await tasks[name]!(input as never, tools), moved);
  } catch (error) {
    replyWithFailure(error);
  }
  running = false;
}

/**
 * Serves tasks to a `createWorkerPool`. Call it once, in the worker file, and export the result for its type.
 * Outside a worker it only returns the tasks, so a page or a test can call them directly.
 *
 * @example
 * export const tasks = serveTasks({ square: (n: number) => n * n });
 */
export function serveTasks<Tasks extends TaskMap>(tasks: Tasks): Tasks {
  for (const [name, task] of Object.entries(checkType('serveTasks', 'tasks', 'object', tasks))) {
    checkType('serveTasks', `tasks.${name}`, 'function', task);
  }
  if (typeof self === 'undefined' || typeof self.postMessage !== 'function' || self.document) return tasks;

  self.addEventListener('message', ({ data }: MessageEvent<TaskRequest | undefined>) => {
    if (data?.tickloom === 'run') void perform(tasks, data);
  });
  self.addEventListener('messageerror', () =>
    replyWithFailure(cloneError('run: the input', 'the worker cannot read it')),
  );
  // As a message, since the page's own error event could overtake the messages that were sent before it.
  self.addEventListener('error', (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    reply({ tickloom: 'crashed', value: event.message });
  });
  // The page gets no event when a worker closes itself, and its run would never settle.
  const close = self.close.bind(self);
  self.close = () => {
    reply({ tickloom: 'crashed', value: 'it closed itself' });
    close();
  };
  reply({ tickloom: 'ready' });
  return tasks;
}
