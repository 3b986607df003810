import { type ReactElement, useState } from 'react';
import { useStopwatch } from 'tickloom';

interface LapsProps {
  paused: boolean;
}

export function Laps({ paused }: LapsProps): ReactElement {
  const { minutes, seconds, timer } = useStopwatch({ paused, label: 'race' });
  const [laps, setLaps] = useState<number[]>([]);

  function restart(): void {
    timer.restart();
    setLaps([]);
  }

  return (
    <>
      <output role="timer">
        {minutes}:{String(seconds).padStart(2, '0')}
      </output>
      <p>{laps.map((lap) => `${(lap / 1000).toFixed(2)} s`).join(' · ') || 'No laps yet'}</p>
      <div>
        <button onClick={() => setLaps([...laps, timer.elapsed])}>Lap</button>
        <button onClick={restart}>Restart</button>
      </div>
    </>
  );
}
