export type { TaskMap, TaskTools } from '../core/pool/types.js';
export { serveTasks } from './serve-tasks.js';
