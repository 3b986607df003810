import { type Timer, useTimeout } from 'tickloom';
import { createScheduler, type Scheduler } from 'tickloom/core';
import { createTestClock, type TestClock } from 'tickloom/testing';
import { serveTasks } from 'tickloom/worker';

export const clock: TestClock = createTestClock();
export const tasks = serveTasks({ square: (n: number) => n * n });
export const useSecond = () => useTimeout(() => {}, '1s');
export const restartIn = (scheduler: Scheduler, timer: Timer): Timer => scheduler.timeout(() => timer.restart(), '1s');

// @ts-expect-error -- this would compile if the declarations had decayed to `any`
createScheduler().timeout(() => {}, 'soon');
