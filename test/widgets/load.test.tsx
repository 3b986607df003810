import { act, render } from '@testing-library/react';
import { createScheduler, TimerBar, TimerText } from 'tickloom';
import { expect, test, vi } from 'vitest';

test('under load, a frame moves neighbours, whatever the order in which they fell due', () => {
  vi.useFakeTimers();
  const scheduler = createScheduler();
  // Each has 48 steps, of about a second. All first fall due in one frame, in a scattered order.
  const timers = [5, 0, 3, 1, 4, 2].map((lead) => scheduler.timeout(() => {}, 48_000 - lead));
  const { container, unmount } = render(
    <>
      {timers.map((timer, key) => (
        <TimerBar key={key} timer={timer} />
      ))}
    </>,
  );
  let busy = 0;
  const read = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => read() + busy);
  vi.spyOn(Object.getPrototypeOf(container.style), 'setProperty').mockImplementation(() => void (busy += 1));
  const pictures = new Set<string>();
  for (let ms = 0; ms < 1200; ms++) {
    act(() => void vi.advanceTimersByTime(1));
    pictures.add([...container.children].map((bar) => bar.getAttribute('aria-valuenow')).join(''));
  }
  unmount();
  scheduler.dispose();
  expect([...pictures]).toEqual(['000000', '220000', '222200', '222222']);
});

test('under load, shapes take turns over frames, while text and changes of state are never late', () => {
  vi.useFakeTimers();
  const scheduler = createScheduler();
  const timer = scheduler.timeout(() => {}, '48s');
  const pair = (_: unknown, key: number) => (
    <p key={key}>
      <TimerBar timer={timer} />
      <TimerText timer={timer} />
    </p>
  );
  const { container, unmount } = render(<>{Array.from({ length: 10 }, pair)}</>);
  const moved = () => container.querySelectorAll('[role=progressbar]:not([aria-valuenow="0"])').length;

  // Each write of a bar's variable takes half a millisecond, and each bar has two.
  let busy = 0;
  const read = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => read() + busy);
  vi.spyOn(Object.getPrototypeOf(container.style), 'setProperty').mockImplementation(() => void (busy += 1));
  const counts = new Set([moved()]);
  let textAtFirstMove: string | null | undefined;
  for (let time = 0; time < 1200; time += 4) {
    act(() => void vi.advanceTimersByTime(4));
    counts.add(moved());
    if (moved() > 0) textAtFirstMove ??= container.textContent;
  }
  expect([[...counts], textAtFirstMove]).toEqual([[0, 2, 4, 6, 8, 10], '0:47'.repeat(10)]);

  timer.cancel();
  expect(moved()).toBe(0);
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});
