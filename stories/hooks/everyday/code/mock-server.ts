import { useRef, useState } from 'react';
import { type Duration, useWait } from 'tickloom';

interface MockServer {
  isUp: boolean;
  setIsUp: (isUp: boolean) => void;
  /** In an app, this would be a `fetch`. */
  fetchStatus: (signal: AbortSignal) => Promise<string>;
}

export function useMockServer(latency: Duration): MockServer {
  const wait = useWait();
  const [isUp, setIsUp] = useState(true);
  const requests = useRef(0);

  async function fetchStatus(signal: AbortSignal): Promise<string> {
    requests.current += 1;
    const request = requests.current;
    await wait(latency, { signal });
    signal.throwIfAborted();
    if (!navigator.onLine) throw new Error('There is no network');
    if (!isUp) throw new Error('The server is down');
    return `Answer ${request}`;
  }

  return { isUp, setIsUp, fetchStatus };
}
