import { createScheduler, type Scheduler } from 'tickloom/core';
import { createTestClock } from 'tickloom/testing';

export const scheduler: Scheduler = createScheduler({ clock: createTestClock() });

// @ts-expect-error -- this would compile if the declarations had decayed to `any`
scheduler.timeout(() => {}, 'soon');
