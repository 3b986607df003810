import { type ReactElement, useState } from 'react';
import { type Duration, useDelayedFlag, useWait } from 'tickloom';

const LOAD_TIMES = ['100ms', '400ms', '2s'] as const;

interface LoaderProps {
  delay: Duration;
  minDuration: Duration;
}

export function Loader({ delay, minDuration }: LoaderProps): ReactElement {
  const wait = useWait();
  const [page, setPage] = useState(1);
  const [isLoading, setIsLoading] = useState(false);
  const showSpinner = useDelayedFlag(isLoading, { delay, minDuration });

  async function loadNext(time: Duration): Promise<void> {
    if (isLoading) return;
    setIsLoading(true);
    // It stands for a request.
    await wait(time);
    setPage(page + 1);
    setIsLoading(false);
  }

  return (
    <>
      <output>{showSpinner ? 'Loading…' : `Page ${page}`}</output>
      <div>
        {LOAD_TIMES.map((time) => (
          <button key={time} onClick={() => loadNext(time)}>
            Load in {time}
          </button>
        ))}
      </div>
    </>
  );
}
