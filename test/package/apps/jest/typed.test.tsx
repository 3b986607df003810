import { render } from '@testing-library/react';
import { TimerProvider, TimerText } from 'tickloom';
import { createScheduler, type Timer } from 'tickloom/core';
import { createTestClock } from 'tickloom/testing';
import { serveTasks } from 'tickloom/worker';
import { Resend } from './resend';

test('createTestClock drives a countdown', async () => {
  const clock = createTestClock();
  const { container } = render(
    <TimerProvider clock={clock}>
      <Resend send={() => {}} />
    </TimerProvider>,
  );
  await clock.advance('10s');
  expect(container.textContent).toBe('Resend in 20 s');
});

test('a widget draws a timer of the core, on a test clock', async () => {
  const clock = createTestClock();
  const timer: Timer = createScheduler({ clock }).timeout(() => {}, '1m');
  const { getByRole } = render(<TimerText timer={timer} />);
  await clock.advance('15s');
  expect(getByRole('timer').textContent).toBe('0:45');
});

test('a worker’s tasks can be called, and keep their types', () => {
  const { square } = serveTasks({ square: (n: number) => n * n });
  // @ts-expect-error -- this would compile if the declarations had decayed to `any`
  const result: string = square(3);
  expect(result).toBe(9);
});
