import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { Activity } from 'react';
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
        <Resend send={() => {}} />
      </TimerProvider>,
    );
    await expectResendToCountDown((ms) => clock.advance(ms));
  });

  test('the methods of a test clock work apart from it', async () => {
    const clock = createTestClock();
    const { advance } = clock;
    const callback = runner.fn();
    createScheduler({ clock }).timeout(callback, 1000);
    await advance(1000);
    expect(callback).toHaveBeenCalledTimes(1);
  });

  describe('fake timers', () => {
    const advance = (ms) => act(async () => void runner.advanceTimersByTime(ms));
    beforeEach(() => void runner.useFakeTimers());
    afterEach(() => void runner.useRealTimers());

    test('drive a countdown', async () => {
      render(<Resend send={() => {}} />);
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

    test.each([
      ['advanceTimersByTime', [1000]],
      ['runOnlyPendingTimers', []],
      ['advanceTimersToNextTimer', []],
    ])('fire a 1000 ms timeout on %s', (method, args) => {
      const callback = runner.fn();
      renderHook(() => useTimeout(callback, 1000));
      act(() => void runner[method](...args));
      expect(callback).toHaveBeenCalledTimes(1);
    });

    test('can run all timers up to a date 3 h off', () => {
      const callback = runner.fn();
      const until = Date.now() + 3 * 3_600_000;
      renderHook(() => useTimeout(callback, { until }));
      act(() => void runner.runAllTimers());
      expect(callback).toHaveBeenCalledTimes(1);
    });

    test.each([
      ['clearAllTimers', () => runner.clearAllTimers()],
      ['a second useFakeTimers', () => runner.useFakeTimers()],
      ['real timers and fake ones again', () => runner.useRealTimers().useFakeTimers()],
    ])('fire a later timer, after one was pending across %s', (_, interrupt) => {
      const callback = runner.fn();
      renderHook(() => useTimeout(() => {}, 500));
      interrupt();
      renderHook(() => useTimeout(callback, 1000));
      act(() => void runner.advanceTimersByTime(1000));
      expect(callback).toHaveBeenCalledTimes(1);
    });

    test('leave an unmount in a hidden Activity able to cancel, once real timers are back', async () => {
      function unmountWhileHidden() {
        let mode = 'visible';
        const wrapper = ({ children }) => <Activity mode={mode}>{children}</Activity>;
        const { result, rerender, unmount } = renderHook(() => useTimeout(() => {}, '1h'), { wrapper });
        const { signal } = result.current;
        mode = 'hidden';
        rerender();
        expect(signal.aborted).toBe(false);
        unmount();
        return signal;
      }
      // Jest fakes `queueMicrotask`, and drops what is still queued when real timers return.
      unmountWhileHidden();
      runner.useRealTimers();
      const signal = unmountWhileHidden();
      await act(async () => {});
      expect(signal.aborted).toBe(true);
    });
  });

  test('real timers work again afterwards', async () => {
    expect(await createScheduler().wait(20)).toBe(true);
  });
}

export function testReadmeExample(runner, App) {
  test('the README’s question stands still while paused, and is late after ten seconds', () => {
    runner.useFakeTimers();
    const advance = (ms) => act(() => void runner.advanceTimersByTime(ms));
    const { container, rerender } = render(<App paused />);
    advance(60_000);
    expect(container.textContent).toBe('0:10');
    rerender(<App />);
    advance(9999);
    expect(container.textContent).toBe('0:01');
    advance(1);
    expect(container.textContent).toBe('Late');
    runner.useRealTimers();
  });
}
