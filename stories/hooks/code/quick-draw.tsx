import { type ReactElement, useRef, useState } from 'react';
import { type Duration, useWait } from 'tickloom';

interface QuickDrawProps {
  /** How long you have to fire. */
  limit: Duration;
}

export function QuickDraw({ limit }: QuickDrawProps): ReactElement {
  const wait = useWait();
  const [call, setCall] = useState('Ready?');
  const fired = useRef(false);

  async function duel(): Promise<void> {
    setCall('Steady…');
    // A wait gives false if the component unmounts first.
    if (!(await wait('2s'))) return;

    fired.current = false;
    setCall('Draw!');
    try {
      const inTime = await wait.for(() => fired.current, { timeout: limit });
      if (inTime) setCall('You win');
      else setCall('Too slow');
    } catch (error) {
      // A wait throws if it is given a bad duration.
      setCall('No duel');
      reportError(error);
    }
  }

  const isPlaying = call === 'Steady…' || call === 'Draw!';
  return (
    <>
      <output>{call}</output>
      <button aria-disabled={call === 'Steady…'} onClick={() => (isPlaying ? (fired.current = true) : duel())}>
        {isPlaying ? 'Fire' : 'Start a duel'}
      </button>
    </>
  );
}
