import { type ReactElement, useState } from 'react';
import { type Delay, TimerRing, TimerText, useTimeout, useTimerState } from 'tickloom';
import 'tickloom/styles.css';

interface FuseProps {
  /** Such as `1500`, `4s` or `1m 30s`. A new delay starts afresh. */
  delay: Delay | null;
  /** Holds the timer where it is. */
  paused: boolean;
}

export function Fuse({ delay, paused }: FuseProps): ReactElement {
  const [blasts, setBlasts] = useState(0);
  const fuse = useTimeout(() => setBlasts(blasts + 1), delay, { paused, label: 'fuse' });
  const { status } = useTimerState(fuse);
  const isLit = status === 'running' || status === 'paused';
  return (
    <>
      <TimerRing timer={fuse}>
        <TimerText timer={fuse} format="compact" />
      </TimerRing>
      <output>Blasts: {blasts}</output>
      <div>
        <button aria-disabled={delay === null} onClick={() => fuse.restart()}>
          Restart
        </button>
        <button aria-disabled={!isLit} onClick={() => fuse.extend('2s')}>
          Add 2 s
        </button>
        <button aria-disabled={!isLit} onClick={fuse.cancel}>
          Cancel
        </button>
      </div>
    </>
  );
}
