import { Alarm } from '../kernel/alarm.js';
import { loopFor, steadyScope } from '../kernel/roots.js';
import { namedError } from '../values/errors.js';
import { cloneError, fromErrorFields, type TaskRequest, type WorkerReply } from './protocol.js';
import type { Run } from './run.js';

/** A worker file that never calls `serveTasks` raises no error, so only a limit can settle its runs. */
const LOAD_LIMIT_MS = 30_000;

export interface WorkerEvents {
  /** A worker is free for a task. */
  idle(): void;
  /** A worker has ended itself. `error` is the cause, unless a run has been told of it. */
  lost(worker: PoolWorker, error: Error | undefined): void;
}

/** One worker, and the one task that it may be running. */
export class PoolWorker {
  loaded = false;
  run: Run | undefined;
  private readonly alarm = new Alarm(() => this.timeOut());
  private readonly line = steadyScope(loopFor('')).timeLine;
  private ended = false;

  constructor(
    private readonly worker: Worker,
    private readonly events: WorkerEvents,
  ) {
    worker.addEventListener('message', (event: MessageEvent<WorkerReply | undefined>) => this.receive(event.data));
    worker.addEventListener('messageerror', () => this.crash('it sent something that the page cannot read'));
    worker.addEventListener('error', (event) => {
      // The error goes to a run or to `onError`, so the page need not hear it as uncaught too.
      event.preventDefault();
      this.crash(event.message || 'its file is missing, or has an error');
    });
    this.setAlarm(LOAD_LIMIT_MS);
  }

  /** Gives false if the input cannot be sent. The run has then failed, and the worker is still free. */
  start(run: Run): boolean {
    try {
      this.worker.postMessage(
        { tickloom: 'run', name: run.name, input: run.input } satisfies TaskRequest,
        run.transfer,
      );
    } catch (error) {
      run.fail(cloneError(`run: the input of task "${run.name}"`, error));
      return false;
    }
    this.run = run;
    this.setAlarm(run.timeout);
    return true;
  }

  end(): void {
    this.ended = true;
    this.release();
    this.worker.terminate();
  }

  private setAlarm(delay: number): void {
    this.alarm.set(this.line, delay);
  }

  private release(): Run | undefined {
    const { run } = this;
    this.run = undefined;
    this.alarm.clear();
    return run;
  }

  private receive(reply: WorkerReply | undefined): void {
    if (this.ended) return;
    switch (reply?.tickloom) {
      case 'message':
        return this.run?.deliverMessage(reply.value);
      case 'crashed':
        return this.crash(reply.value);
      case 'ready':
        if (this.loaded) return;
        this.loaded = true;
        this.release();
        break;
      case 'result':
        this.release()?.deliverResult(reply.value);
        break;
      case 'error':
        this.release()?.deliverError(fromErrorFields(reply.value));
        break;
      case 'thrown':
        this.release()?.deliverError(reply.value);
        break;
      default:
        return;
    }
    this.events.idle();
  }

  private timeOut(): void {
    const { run } = this;
    if (!run) return this.crash(`it did not call serveTasks within ${LOAD_LIMIT_MS / 1000} s`);
    this.lose(namedError('TimeoutError', `run: task "${run.name}" timed out after ${run.timeout} ms`));
  }

  private crash(cause: string): void {
    const what = this.loaded ? `crashed${this.run ? ` in task "${this.run.name}"` : ''}` : 'failed to load';
    if (!this.ended) this.lose(new Error(`run: the worker ${what}: ${cause}`));
  }

  private lose(error: Error): void {
    const { run } = this;
    this.end();
    run?.deliverError(error);
    this.events.lost(this, run ? undefined : error);
  }
}
