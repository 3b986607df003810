import { type ReactElement, useState } from 'react';
import { createWorkerPool, TimerProvider, useWorkerTask } from 'tickloom';
import { findPath, type Trip } from './find-path.ts';
import { FrameGraph } from './frame-graph.tsx';
import './path-finder.css';
import type { tasks } from './path.worker.ts';
import { TripMap } from './trip-map.tsx';

const pool = createWorkerPool<typeof tasks>(
  () => new Worker(new URL('./path.worker.ts', import.meta.url), { type: 'module' }),
);

export function PathFinder({ trip }: { trip: Trip }): ReactElement {
  const [inPool, setInPool] = useState(true);
  const [foundHere, setFoundHere] = useState<number[]>();
  const { run, cancel, status, result, error, message } = useWorkerTask(pool, 'findPath');

  function search(): void {
    cancel();
    if (inPool) run(trip);
    // Nothing can be drawn or clicked until this returns, so it has no progress and no cancel.
    setFoundHere(inPool ? undefined : findPath(trip));
  }

  const path = foundHere ?? result;
  const words = {
    idle: `${trip.terrain.costs.length.toLocaleString('en')} cells`,
    running: `Searched ${Math.round((message?.searched ?? 0) * 100)}%`,
    done: `The pool found a path of ${result?.length} steps`,
    error: String(error),
  };

  return (
    <div className="path-finder card controls">
      <div className="path-bar">
        <button onClick={search}>Find the path</button>
        <button aria-disabled={status !== 'running'} onClick={() => status === 'running' && cancel()}>
          Cancel
        </button>
        <p>{foundHere ? `The main thread found a path of ${foundHere.length} steps` : words[status]}</p>
        <label>
          <input type="checkbox" role="switch" checked={inPool} onChange={() => setInPool(!inPool)} /> Use the worker
          pool
        </label>
      </div>
      <TripMap trip={trip} path={path} frontier={status === 'running' ? message?.frontier : undefined} />
      {/* The graph is of real time, whatever pause or scale is in force above it. */}
      <TimerProvider independent whenHidden="pause">
        <FrameGraph />
      </TimerProvider>
    </div>
  );
}
