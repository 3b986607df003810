import { createWorkerPool, type SchedulerOptions } from 'tickloom/core';
import type { tasks } from '../workers/tasks.ts';
import { createTestScheduler } from './scheduler.ts';

export const createTaskWorker = () => new Worker(new URL('../workers/tasks.ts', import.meta.url), { type: 'module' });

interface Setup extends SchedulerOptions {
  size?: number;
  createWorker?: () => Worker;
}

/** A pool of real workers that ends with the test, and a count of the workers that it has started and ended. */
export function createTestPool({ size = 1, createWorker = createTaskWorker, ...options }: Setup = {}) {
  const scheduler = createTestScheduler(options);
  const workers = { started: 0, ended: 0 };
  function createCountedWorker(): Worker {
    const worker = createWorker();
    workers.started++;
    worker.terminate = () => {
      workers.ended++;
      Worker.prototype.terminate.call(worker);
    };
    return worker;
  }
  return { pool: createWorkerPool<typeof tasks>(createCountedWorker, { size, scheduler }), scheduler, workers };
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** What a run rejects with. */
export function failureOf(run: Promise<unknown>): Promise<any> {
  return run.then(
    (result) => Promise.reject(new Error(`The run gave ${result}, and did not fail`)),
    (error) => error,
  );
}
