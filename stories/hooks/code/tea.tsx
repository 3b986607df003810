import type { ReactElement } from 'react';
import { type Duration, useTimeout, useTimerState } from 'tickloom';

interface TeaProps {
  /** How often to render while time passes. Without it, only changes of state render. */
  resolution?: Duration;
}

export function Tea({ resolution }: TeaProps): ReactElement {
  const timer = useTimeout(() => {}, '8s', { label: 'tea' });
  const { status, remaining } = useTimerState(timer, { resolution });
  return (
    <>
      <output aria-live="off">
        {status === 'done' ? 'Tea is ready' : `${(remaining / 1000).toFixed(1)} s to steep`}
      </output>
      <p>Status: {status}</p>
      <div>
        <button disabled={status === 'done'} onClick={() => (status === 'paused' ? timer.resume() : timer.pause())}>
          {status === 'paused' ? 'Resume' : 'Pause'}
        </button>
        <button onClick={() => timer.restart()}>Restart</button>
      </div>
    </>
  );
}
