import { TimerText, useIdle, usePoll } from 'tickloom';

const query = new URLSearchParams(location.search);

/** Logs the wall time at which it went idle. */
export function Session() {
  const after = Number(query.get('after'));
  const onIdle = () => log.push(Date.now());
  const { status, reset } = useIdle(after, { warnBefore: after / 2, shareAs: query.get('name')!, onIdle });
  return (
    <>
      <output>{status}</output>
      <button onClick={reset}>Stay</button>
    </>
  );
}

export function Status() {
  const { failures, timer } = usePoll(
    async (signal) => {
      const { ok } = await fetch(query.get('server')!, { signal });
      if (!ok) throw new Error('unavailable');
    },
    200,
    { backoff: { jitter: 0 } },
  );
  return (
    <p>
      <output>{failures}</output> <TimerText timer={timer} />
    </p>
  );
}
