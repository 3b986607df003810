import { render } from '@testing-library/react';
import { useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { createManualClock, createScheduler, TimerProvider, useEveryFrame, useTimeout } from 'tickloom';
import { expect, test, vi } from 'vitest';

test('nothing is called in a frame that comes between an unmount and its passive cleanup', async () => {
  // Outside `act`, React leaves passive effects for a later task, and a browser draws a frame meanwhile.
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: false });
  const clock = createManualClock();
  const log: string[] = [];
  function Sprite() {
    useEveryFrame(() => log.push('frame'));
    useTimeout(() => log.push('timeout'), 100);
    return null;
  }
  function Next() {
    const stepSoon = async () => {
      await null;
      log.push('unmounted');
      clock.step(100);
    };
    useLayoutEffect(() => void stepSoon(), []);
    return null;
  }
  const scheduler = createScheduler({ clock });
  const root = createRoot(document.createElement('div'));
  const show = (Child: typeof Sprite) =>
    root.render(
      <TimerProvider scheduler={scheduler}>
        <Child />
      </TimerProvider>,
    );
  show(Sprite);
  await expect.poll(() => scheduler.size).toBe(2);
  show(Next);
  await expect.poll(() => log.length).toBeGreaterThan(0);
  root.unmount();
  expect(log).toEqual(['unmounted']);
});

test("a provider that is given a scheduler hears its children's errors from their first commit", () => {
  const [own, provided] = [vi.fn(), vi.fn()];
  const Bad = () => (useTimeout(() => {}, NaN), null);
  render(
    <TimerProvider scheduler={createScheduler({ clock: createManualClock(), onError: own })} onError={provided}>
      <Bad />
    </TimerProvider>,
  );
  expect([own.mock.calls.length, provided.mock.calls.length]).toEqual([0, 1]);
});

test('scheduler={false} is reported, and the provider works on', () => {
  const onError = vi.fn();
  const { container } = render(
    <TimerProvider scheduler={false as never} onError={onError}>
      shown
    </TimerProvider>,
  );
  expect([container.textContent, onError.mock.calls.map(([error]) => error.message)]).toEqual([
    'shown',
    ['TimerProvider: scheduler must be a tickloom scheduler, got false'],
  ]);
});
