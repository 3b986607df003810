import { type ReactElement, useState } from 'react';
import { type Duration, TimerText, usePoll } from 'tickloom';
import 'tickloom/styles.css';

interface ServerStatusProps {
  /** The signal aborts on `refresh` and on unmount. */
  fetchStatus: (signal: AbortSignal) => Promise<string>;
  period: Duration;
}

// The timer stands at 0 while a call is under way.
const inSeconds = (left: number): string => (left > 0 ? `in ${left / 1000} s` : 'now');

export function ServerStatus({ fetchStatus, period }: ServerStatusProps): ReactElement {
  const [status, setStatus] = useState('Loading…');
  const { failures, timer, refresh } = usePoll(async (signal) => setStatus(await fetchStatus(signal)), period, {
    backoff: { max: '30s' },
  });
  return (
    <>
      <output>{failures > 0 ? 'No answer' : status}</output>
      <p>
        {failures > 0 ? 'Retrying' : 'Asking again'} <TimerText timer={timer} format={inSeconds} resolution="1s" />
      </p>
      <button onClick={refresh}>Ask now</button>
    </>
  );
}
