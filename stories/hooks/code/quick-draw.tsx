import { type ReactElement, useRef, useState } from 'react';
import { type Duration, useWait } from 'tickloom';

interface QuickDrawProps {
  /** How long you have to fire. */
  limit: Duration;
}

export function QuickDraw({ limit }: QuickDrawProps): ReactElement {
  const wait = useWait();
  const [call, setCall] = useState('Ready?');
  const [playing, setPlaying] = useState(false);
  const fired = useRef(false);

  async function duel(): Promise<void> {
    setPlaying(true);
    setCall('Steady…');
    // A wait gives false if the component unmounts first.
    if (!(await wait('2s'))) return;

    fired.current = false;
    setCall('Draw!');
    const inTime = await wait.for(() => fired.current, { timeout: limit });
    setCall(inTime ? 'You win' : 'Too slow');
    setPlaying(false);
  }

  return (
    <>
      <output>{call}</output>
      <button onClick={() => (playing ? (fired.current = true) : duel())}>{playing ? 'Fire' : 'Start a duel'}</button>
    </>
  );
}
