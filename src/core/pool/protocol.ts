/** From the page: a task to run. A worker has one at a time. */
export interface TaskRequest {
  tickloom: 'run';
  name: string;
  input: unknown;
}

/** Engines differ in what cloning an error keeps, so errors travel as plain fields. */
export interface ErrorFields {
  name: string;
  message: string;
  stack: string | undefined;
}

/** From the worker. The `tickloom` field tells these from any other message that the worker posts. */
export type WorkerReply =
  | { tickloom: 'ready' }
  | { tickloom: 'crashed'; value: string }
  | { tickloom: 'message' | 'result' | 'thrown'; value: unknown }
  | { tickloom: 'error'; value: ErrorFields };

export function toErrorFields({ name, message, stack }: Error): ErrorFields {
  return { name, message, stack };
}

export function fromErrorFields(fields: ErrorFields): Error {
  const kinds = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
  const Kind = kinds.find((kind) => kind.name === fields.name) ?? Error;
  const error = new Kind(fields.message);
  if (error.name !== fields.name) error.name = fields.name;
  return Object.defineProperty(error, 'stack', { value: fields.stack, configurable: true, writable: true });
}

export function messageOf(error: unknown): string {
  return String((error as Partial<Error> | null | undefined)?.message ?? error);
}

/** The error for a value that `postMessage` refused. */
export function cloneError(what: string, cause: unknown): Error {
  const error = new Error(`${what} cannot be cloned: ${messageOf(cause)}`, { cause });
  error.name = 'DataCloneError';
  return error;
}
