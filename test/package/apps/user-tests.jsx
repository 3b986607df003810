import { act, fireEvent, render, screen } from '@testing-library/react';
import { createScheduler, TimerProvider, TimerText, useFrameTimer, useTimeout } from 'tickloom';
import { createTestClock } from 'tickloom/testing';

/* global afterEach, beforeEach, describe, expect, test */

/** The tests that a user might write. `runner` is Vitest's `vi` or Jest's `jest`. */
export function testTimers(runner, Resend) {
  const label = () => screen.getByRole('button').textContent;

  async function expectResendToCountDown(advance) {
    expect(label()).toBe('Resend in 30 s');
    await advance(29_500);
    expect(label()).toBe('Resend in 1 s');
    await advance(550);
    expect(label()).toBe('Resend');
    fireEvent.click(screen.getByRole('button'));
    expect(label()).toBe('Resend in 30 s');
  }

  test('createTestClock drives a countdown', async () => {
    const clock = createTestClock();
    render(
      <TimerProvider clock={clock}>
        <Resend />
      </TimerProvider>,
    );
    await expectResendToCountDown((ms) => clock.advance(ms));
  });

  describe('fake timers', () => {
    const advance = (ms) => act(async () => void runner.advanceTimersByTime(ms));
    beforeEach(() => void runner.useFakeTimers());
    afterEach(() => void runner.useRealTimers());

    test('drive a countdown', async () => {
      render(<Resend />);
      await expectResendToCountDown(advance);
    });

    test('drive frames, dates and widgets, in a later test too', async () => {
      const log = [];
      const until = Date.now() + 60_000;
      function Auction() {
        useFrameTimer(() => log.push('frames'), 3);
        return <TimerText timer={useTimeout(() => log.push('date'), { until })} />;
      }
      render(<Auction />);
      await advance(30_500);
      expect([log, screen.getByRole('timer').textContent]).toEqual([['frames'], '0:30']);
      await advance(29_550);
      expect(log).toEqual(['frames', 'date']);
    });

    test('can run all timers, and none is left', () => {
      const callback = runner.fn();
      createScheduler().timeout(callback, '30d');
      runner.runAllTimers();
      expect([callback.mock.calls.length, runner.getTimerCount()]).toEqual([1, 0]);
    });
  });

  test('real timers work again afterwards', async () => {
    expect(await createScheduler().wait(20)).toBe(true);
  });
}
