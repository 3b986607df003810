import { type Timer, useTimeout } from 'tickloom';
import { createScheduler } from 'tickloom/core';
import type { TestClock } from 'tickloom/testing';
import type { TaskMap } from 'tickloom/worker';
import * as library from './library.cjs';

export const clock: TestClock = library.clock;
export const tasks: TaskMap = library.tasks;
export const useSecond = () => useTimeout(() => {}, '1s');
export const useRestart = (): Timer => library.restartIn(createScheduler({ clock }), useSecond());
