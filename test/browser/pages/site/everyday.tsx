import {
  createServerTime,
  getDefaultScheduler,
  TimerProvider,
  TimerText,
  useAutosave,
  useIdle,
  usePoll,
  useSessionTimeout,
  useTimeout,
} from 'tickloom';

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

async function request(path: string, init: RequestInit) {
  const response = await fetch(query.get('server') + path, init);
  if (!response.ok) throw new Error('unavailable');
  return response;
}

export function Editor() {
  const save = (text: string) => request(text, { method: 'POST', keepalive: true });
  const { change, status } = useAutosave('note', save, {
    wait: Number(query.get('wait')),
    timeout: 5000,
    backoff: () => 100,
  });
  return (
    <>
      <input onChange={(event) => change(event.target.value)} />
      <output>{status}</output>
    </>
  );
}

const serverTime = createServerTime(getDefaultScheduler(), async (signal) =>
  (await request('time', { signal })).json(),
);
const Deadline = () => (useTimeout(() => void request('closed', {}), { until: query.get('until')! }), null);

export const Exam = () => (
  <TimerProvider getWallTime={serverTime}>
    <Deadline />
  </TimerProvider>
);

export function Guard() {
  const { status } = useSessionTimeout(query.get('name'), 2000, { onTimeout: () => log.push('signed out') });
  return (
    <>
      <output>{status}</output>
      <input type="checkbox" />
    </>
  );
}
