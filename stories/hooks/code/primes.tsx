import type { ReactElement } from 'react';
import { createWorkerPool, useWorkerTask } from 'tickloom';
import type { tasks } from './primes.worker.ts';

// No worker starts until the first run.
const pool = createWorkerPool<typeof tasks>(
  () => new Worker(new URL('./primes.worker.ts', import.meta.url), { type: 'module' }),
);

interface PrimesProps {
  /** Counts the primes up to this number. */
  limit: number;
}

export function Primes({ limit }: PrimesProps): ReactElement {
  const { run, cancel, status, result, error, message: progress } = useWorkerTask(pool, 'countPrimes');
  const words = { idle: 'How many primes?', running: 'Counting…', done: `${result} primes`, error: String(error) };
  const isRunning = status === 'running';
  return (
    <>
      <output>{words[status]}</output>
      <progress value={progress ?? 0} aria-label="Numbers tried" />
      <div>
        <button onClick={() => run(limit)}>Count</button>
        <button aria-disabled={!isRunning} onClick={() => isRunning && cancel()}>
          Cancel
        </button>
      </div>
    </>
  );
}
