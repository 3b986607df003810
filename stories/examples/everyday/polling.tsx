import { type ReactElement, useState } from 'react';
import { TimerBar, useRepeat } from 'tickloom';

export function Polling({ fetchStatus }: { fetchStatus: (signal: AbortSignal) => Promise<string> }): ReactElement {
  const [status, setStatus] = useState('Loading');
  // In 'gap' mode the wait begins when the promise has settled. The signal aborts on restart and on unmount.
  const poll = useRepeat(async ({ signal }) => setStatus(await fetchStatus(signal)), '2s', {
    mode: 'gap',
    immediate: true,
  });
  return (
    <>
      <p role="status">{status}</p>
      <TimerBar timer={poll} direction="fill" aria-label="Time until the next request" />
    </>
  );
}
