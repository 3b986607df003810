import type { ReactElement } from 'react';
import { type Delay, useCountdown } from 'tickloom';

interface LaunchProps {
  /** A duration such as `1m 30s`, or `{ until: date }`. */
  length: Delay;
  paused: boolean;
}

export function Launch({ length, paused }: LaunchProps): ReactElement {
  const { status, days, hours, minutes, seconds, timer } = useCountdown(length, { paused, label: 'launch' });
  const clock = [hours, minutes, seconds].map((part) => String(part).padStart(2, '0')).join(':');
  const isCounting = status === 'running' || status === 'paused';
  // A restart would count down to the same date.
  const canRestart = typeof length !== 'object';
  return (
    <>
      <output role="timer">{status === 'done' ? 'Lift-off!' : `T − ${days > 0 ? `${days}d ` : ''}${clock}`}</output>
      <div>
        <button aria-disabled={!isCounting} onClick={() => timer.extend('10s')}>
          Add 10 s
        </button>
        {canRestart && <button onClick={() => timer.restart()}>Restart</button>}
      </div>
    </>
  );
}
