import { act, render } from '@testing-library/react';
import { type ReactNode, useEffect } from 'react';
import { type Timer, TimerProvider, usePersistedTimer, useTimeout } from 'tickloom';
import { expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

const many = (count: number, make: (index: number) => ReactNode) =>
  Array.from({ length: count }, (_, index) => make(index));

test('providers with a date each read the wall time a few times each, however many there are', async () => {
  async function readsEach(count: number) {
    let reads = 0;
    const { clock, log, noter, show } = createStage({ getWallTime: () => (reads++, clock.wallTime) });
    const Deadline = ({ until }: { until: number }) => void useTimeout(noter('due'), { until });
    show(
      many(count, (index) => (
        <TimerProvider key={index}>
          <Deadline until={START + count - index} />
        </TimerProvider>
      )),
    );
    await clock.advance(count);
    expect(log).toHaveLength(count);
    return reads / count;
  }
  expect(await readsEach(300)).toBeLessThanOrEqual(await readsEach(30));
});

test('persisted timers share one listener for each event of the page, and leave none', () => {
  const added = vi.spyOn(window, 'addEventListener');
  const removed = vi.spyOn(window, 'removeEventListener');
  const storageCalls = (spy: typeof added) => spy.mock.calls.filter(([type]) => type === 'storage').length;
  function Saved({ name }: { name: string }) {
    usePersistedTimer(
      useTimeout(() => {}, '1h'),
      name,
    );
    return null;
  }
  const { show } = createStage();
  show(many(50, (index) => <Saved key={index} name={`growth ${index}`} />));
  expect([storageCalls(added), storageCalls(removed)]).toEqual([1, 0]);
  show(null);
  expect([storageCalls(added), storageCalls(removed)]).toEqual([1, 1]);
});

test('in a large mount on the real clock, no timer is dated before its own effect, or after the next one', async () => {
  let time = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => time);
  const effectTimes: number[] = [];
  const timers = new Set<Timer>();
  function Subject() {
    // It takes a millisecond, just before the hook's own effect.
    useEffect(() => void effectTimes.push(++time), []);
    timers.add(useTimeout(() => {}, '1h'));
    return null;
  }
  const subjects = many(1000, (index) => <Subject key={index} />);
  await act(async () => void render(<TimerProvider>{subjects}</TimerProvider>));
  const lateness = [...timers].map(({ elapsed }, index) => Math.round(time - elapsed - effectTimes[index]!) + 0);
  expect([lateness.length, Math.min(...lateness), Math.max(...lateness)]).toEqual([1000, 0, 0]);
});
