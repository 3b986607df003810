import { createScheduler, type Scheduler, type SchedulerOptions } from 'tickloom/core';
import { expect, onTestFinished } from 'vitest';

/** A scheduler that ends with the test. Unless given an `onError`, any error fails the test. */
export function createTestScheduler(options?: SchedulerOptions): Scheduler {
  const errors: unknown[] = [];
  const scheduler = createScheduler({ onError: (error) => errors.push(error), ...options });
  onTestFinished(() => {
    scheduler.dispose();
    expect(errors).toEqual([]);
  });
  return scheduler;
}
