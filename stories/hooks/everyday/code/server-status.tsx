import { type ReactElement, useState } from 'react';
import { type Duration, TimerText, usePoll } from 'tickloom';
import 'tickloom/styles.css';
import { useMockServer } from './mock-server.ts';

interface ServerStatusProps {
  period: Duration;
  /** How long the mock server takes to answer. */
  latency: Duration;
}

export function ServerStatus({ period, latency }: ServerStatusProps): ReactElement {
  const { isUp, setIsUp, fetchStatus } = useMockServer(latency);
  const [status, setStatus] = useState('Loading…');
  // The signal aborts on `refresh` and on unmount.
  const ask = async (signal: AbortSignal): Promise<void> => setStatus(await fetchStatus(signal));
  const { failures, error, timer, refresh, isFetching } = usePoll(ask, period, { backoff: { max: '30s' } });

  // The timer stands at 0 during a call, and while one waits for the network.
  function when(left: number): string {
    if (left > 0) return `in ${left / 1000} s`;
    return isFetching() || navigator.onLine ? 'now' : 'once back online';
  }

  return (
    <>
      <output>{failures > 0 ? 'No answer' : status}</output>
      <p>
        {failures > 0 ? 'Retrying' : 'Asking again'} <TimerText timer={timer} format={when} resolution="1s" />
      </p>
      <div>
        <button onClick={refresh}>Ask now</button>
        <label>
          <input type="checkbox" role="switch" checked={isUp} onChange={() => setIsUp(!isUp)} /> Server
        </label>
      </div>
      {error instanceof Error && <p role="alert">{error.message}</p>}
    </>
  );
}
