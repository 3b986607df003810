import { act, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { createScheduler, TimerProvider, useCountdown, useRepeat, useScheduler, useTimeout } from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { fail, START } from '../support/world.ts';

function Timeout({ callback, delay = 1000 }: { callback: () => void; delay?: any }) {
  useTimeout(callback, delay);
  return null;
}

test('new props re-render no consumer and restart no timer', async () => {
  const { clock, log, noter, show } = createStage();
  let renders = 0;
  function Consumer() {
    useRepeat(noter('tick'), 1000);
    renders++;
    return null;
  }
  const child = <Consumer />;
  show(child);
  const mounted = renders;
  for (const props of [{ timeScale: 2 }, { paused: true }, { onError() {}, getWallTime: () => 5 }]) {
    await clock.advance(200);
    show(child, props);
  }
  await clock.advance(500);
  expect([log, renders]).toEqual([['tick@1000'], mounted]);
});

test('a nested provider is a scope, unless independent', async () => {
  const { clock, log, noter, show } = createStage({ timeScale: 2 });
  show(
    <>
      <TimerProvider timeScale={5}>
        <Timeout callback={noter('nested')} />
      </TimerProvider>
      <TimerProvider independent>
        <Timeout callback={noter('independent')} />
      </TimerProvider>
    </>,
  );
  await clock.advance(2000);
  expect(log).toEqual(['nested@100', 'independent@1000']);
});

test('a nested provider may override onError and getWallTime, from any render on', async () => {
  const { clock, errors, show } = createStage();
  const inner = vi.fn();
  const child = <Timeout callback={() => fail()} delay={{ until: START + 60_000 }} />;
  show(<TimerProvider>{child}</TimerProvider>);
  show(
    <TimerProvider onError={inner} getWallTime={() => clock.wallTime + 59_000}>
      {child}
    </TimerProvider>,
  );
  await clock.advance(1000);
  expect([errors, inner.mock.calls]).toEqual([[], [[new Error('boom'), {}]]]);
});

test('timers of useScheduler outlive their component, and end with the provider', async () => {
  const { clock, log, noter, mount, show } = createStage();
  const { result, unmount } = mount(useScheduler);
  result.current.repeat(noter('tick'), 100);
  unmount();
  await clock.advance(100);
  show(null).unmount();
  await clock.advance(500);
  expect(log).toEqual(['tick@100']);
});

test('an adopted scheduler is used as it is, and given back as it was', async () => {
  const { clock, log, noter, mount, show } = createStage();
  const scheduler = createScheduler({ clock, timeScale: 2 });
  scheduler.timeout(noter('own'), 200);
  const { result } = mount(useScheduler, undefined, (node) => (
    <TimerProvider scheduler={scheduler} paused>
      {node}
    </TimerProvider>
  ));
  scheduler.resume();
  await clock.advance(500);
  show(null);
  await clock.advance(500);
  expect([result.current === scheduler, log]).toEqual([true, ['own@600']]);
});

test('a new clock remounts the children', async () => {
  const { clock, log, noter, show } = createStage();
  const next = createTestClock();
  show(<Timeout callback={noter('end')} />);
  show(<Timeout callback={noter('end')} />, { clock: next });
  await clock.advance(5000);
  expect(log).toEqual([]);
  await next.advance(1000);
  expect(log).toEqual(['end@5000']);
});

test.each([{ timeScale: -1 }, { whenHidden: 'stop' }, { scheduler: {} }, { paused: 'yes' }])(
  'a bad prop %j is reported once, and time flows',
  async (props: any) => {
    const { clock, log, noter, errors, show } = createStage();
    for (let pass = 0; pass < 2; pass++)
      show(
        <TimerProvider {...props}>
          <Timeout callback={noter('end')} />
        </TimerProvider>,
      );
    await clock.advance(1000);
    expect([log, errors]).toEqual([
      ['end@1000'],
      [expect.stringContaining(`TimerProvider: ${Object.keys(props)[0]} must be`)],
    ]);
  },
);

test('outside any provider, hooks work, and follow fake timers', () => {
  vi.useFakeTimers();
  function Countdown() {
    return <output>{useCountdown(7000).seconds}</output>;
  }
  const { unmount } = render(
    <StrictMode>
      <Countdown />
    </StrictMode>,
  );
  act(() => void vi.advanceTimersByTime(2016));
  expect(screen.getByRole('status').textContent).toBe('5');
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});
