import { type ReactElement, useState } from 'react';
import { type Duration, useStopwatch } from 'tickloom';

const pad = (part: number, length: number): string => String(part).padStart(length, '0');

export function Laps({ resolution }: { resolution: Duration }): ReactElement {
  const { status, minutes, seconds, milliseconds, timer, reset } = useStopwatch({ autoStart: false, resolution });
  // The exact time at the end of each lap.
  const [splits, setSplits] = useState<number[]>([]);
  const isRunning = status === 'running';

  function startOrStop(): void {
    if (status === 'idle') timer.start();
    else if (isRunning) timer.pause();
    else timer.resume();
  }

  function clear(): void {
    reset();
    setSplits([]);
  }

  return (
    <>
      <output role="timer">
        {minutes}:{pad(seconds, 2)}.{pad(milliseconds, 3).slice(0, 2)}
      </output>
      <div>
        <button onClick={startOrStop}>{isRunning ? 'Stop' : 'Start'}</button>
        <button aria-disabled={!isRunning} onClick={() => isRunning && setSplits([...splits, timer.elapsed])}>
          Lap
        </button>
        <button aria-disabled={status === 'idle'} onClick={clear}>
          Reset
        </button>
      </div>
      <ul>
        {splits.map((split, index) => (
          <li key={index}>
            Lap {index + 1} <span>{((split - (splits[index - 1] ?? 0)) / 1000).toFixed(2)} s</span>
          </li>
        ))}
      </ul>
    </>
  );
}
