import { mock } from 'node:test';
import { createScheduler } from 'tickloom/core';

const scheduler = createScheduler();
mock.timers.enable();
const timer = scheduler.timeout(() => {}, '1s');
mock.timers.tick(999);
console.log(timer.status);
mock.timers.tick(1);
console.log(timer.status);
mock.timers.reset();
console.log(await scheduler.wait(20));
