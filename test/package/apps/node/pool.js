import { createWorkerPool } from 'tickloom/core';
import { serveTasks } from 'tickloom/worker';

console.log(serveTasks({ square: (n) => n * n }).square(3));

const pool = createWorkerPool(() => new Worker('./tasks.js'));
await pool.run('square', 3).catch((error) => console.log(error.message));
