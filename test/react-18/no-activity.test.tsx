import { act } from '@testing-library/react';
import { Suspense, useEffect } from 'react';
import { TimerProvider, useScheduler } from 'tickloom';
import { expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';

// As the React inside Next.js 15.5: its version says 19.2, but it has no <Activity>, and unmounts as React 18 does.
vi.mock('react', async (original) => ({ ...(await original<any>()).default, version: '19.2.0-canary' }));

test('a provider that unmounts while suspended ends, whatever version React says that it is', async () => {
  const { clock, log, noter, show } = createStage();
  const forever = new Promise(() => {});
  function Ticker({ suspended }: { suspended: boolean }) {
    const scheduler = useScheduler();
    useEffect(() => void (scheduler.size || scheduler.repeat(noter('tick'), 100)), [scheduler]);
    if (suspended) throw forever;
    return null;
  }
  for (const suspended of [false, true]) {
    const tree = (
      <TimerProvider>
        <Ticker suspended={suspended} />
      </TimerProvider>
    );
    await act(async () => show(<Suspense>{tree}</Suspense>));
  }
  await clock.advance(100);
  await act(async () => show(null));
  await clock.advance(1000);
  expect(log).toEqual(['tick@100']);
});
