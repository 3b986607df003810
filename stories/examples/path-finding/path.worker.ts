import { serveTasks, type TaskTools } from 'tickloom/worker';
import { findPath, type Progress, type Trip } from './find-path.ts';

export const tasks = serveTasks({
  findPath: (trip: Trip, { send }: TaskTools<Progress>) => findPath(trip, send),
});
