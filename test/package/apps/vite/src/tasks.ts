import { serveTasks } from 'tickloom/worker';

export const tasks = serveTasks({ square: (n: number) => n * n });
