import { act, renderHook } from '@testing-library/react';
import * as tickloom from 'tickloom';
import { describe, expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';

interface Subject {
  handle: tickloom.Pausable;
  /** For those that do not start on mounting. */
  start?: () => unknown;
}

const nothing = () => {};
const viaTimer = (paced: tickloom.Debounced): Subject => ({ handle: paced.timer, start: paced });

/** Each runs for a second or more. */
const HOOKS: Record<string, (options: any) => Subject> = {
  useTimeout: (options) => ({ handle: tickloom.useTimeout(nothing, '1s', options) }),
  useRepeat: (options) => ({ handle: tickloom.useRepeat(nothing, '1s', options) }),
  useFrameTimer: (options) => ({ handle: tickloom.useFrameTimer(nothing, 1000, options) }),
  useEveryFrame: (options) => ({ handle: tickloom.useEveryFrame(nothing, options) }),
  useSequence: (options) => ({ handle: tickloom.useSequence([{ at: '1s' }], options) }),
  useRoutine: (options) => ({ handle: tickloom.useRoutine(async ({ sleep }) => void (await sleep('1s')), options) }),
  useCountdown: (options) => ({ handle: tickloom.useCountdown('1s', options).timer }),
  useStopwatch: (options) => ({ handle: tickloom.useStopwatch(options).timer }),
  useSchedule: (options) => ({ handle: tickloom.useSchedule(nothing, (after) => +after + 1000, options) }),
  usePoll: (options) => ({ handle: tickloom.usePoll(nothing, '1s', options).timer }),
  useIdle: (options) => ({ handle: tickloom.useIdle('1s', options).timer }),
  useDebouncedCallback: (options) => viaTimer(tickloom.useDebouncedCallback(nothing, '1s', options)),
  useThrottledCallback: (options) => viaTimer(tickloom.useThrottledCallback(nothing, '1s', options)),
  useCooldown(options) {
    const handle = tickloom.useCooldown('1s', options);
    return { handle, start: handle.trigger };
  },
  useCooldowns(options) {
    const { handle } = tickloom.useCooldowns({ handle: { duration: '1s', ...options } });
    return { handle, start: handle.trigger };
  },
  useBuff(options) {
    const handle = tickloom.useBuff('1s', options);
    return { handle, start: handle.apply };
  },
  useTween(options) {
    const handle = tickloom.useTween(0, { duration: '1s', ...options });
    return { handle, start: () => void handle.to(1) };
  },
};

describe.each(Object.entries(HOOKS))('%s', (name, useIt) => {
  async function run(options: object) {
    const stage = createStage();
    const subject = stage.mount(useIt, options);
    const { handle, start } = subject.result.current;
    act(() => void start?.());
    await stage.clock.advance(100);
    return { ...stage, ...subject, handle };
  }

  test('knows the common options, and warns once of any other', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(nothing);
    const common = { label: 'mine', paused: false, resetKey: 1, realTime: true, whenHidden: 'run' };
    const { update, errors } = await run({ ...common, pasued: true });
    update({ ...common, pasued: false });
    expect([warn.mock.calls, errors]).toEqual([[[expect.stringContaining(`${name}: it has no option "pasued"`)]], []]);
  });

  test('is paused by the option, and by a method that resume() alone lifts', async () => {
    const { handle, update } = await run({});
    const statuses = [];
    for (const step of [
      () => update({ paused: true }),
      () => handle.resume(),
      () => update({}),
      () => handle.pause(),
      () => handle.resume(),
    ]) {
      act(step);
      statuses.push(handle.status);
    }
    expect(statuses).toEqual(['paused', 'paused', 'running', 'paused', 'running']);
  });

  test('starts afresh with a new resetKey', async () => {
    const { handle, update, result } = await run({ resetKey: 1 });
    update({ resetKey: 2 });
    if (result.current.start) expect(handle.status).toBe('idle');
    else expect([handle.status, handle.elapsed]).toEqual(['running', 0]);
  });

  // A poll holds back its call, and not its wait: see poll.test.tsx.
  if (name !== 'usePoll') {
    test('is paused in a hidden page if it asks to be', async () => {
      const { handle, clock } = await run({ whenHidden: 'pause' });
      act(() => void (clock.hidden = true));
      await clock.advance('5s');
      const whileHidden = handle.status;
      act(() => void (clock.hidden = false));
      expect([whileHidden, handle.status]).toEqual(['paused', 'running']);
    });
  }

  if (!name.startsWith('useCooldown')) {
    test('is cancelled by its signal', async () => {
      const controller = new AbortController();
      const { handle } = await run({ signal: controller.signal });
      const before = handle.status;
      act(() => controller.abort());
      expect([before, handle.status]).toEqual(['running', 'idle']);
    });
  }
});

test.each(['useDebouncedValue', 'useThrottledValue'] as const)(
  '%s gives the value of a new resetKey at once',
  async (name) => {
    const { mount, clock } = createStage();
    const { result, update } = mount(
      ([value, resetKey]: string[]) => tickloom[name](value, 100, { resetKey, leading: false }),
      ['a', 'one'],
    );
    update(['b', 'one']);
    update(['c', 'two']);
    const atOnce = result.current;
    await clock.advance(500);
    expect([atOnce, result.current]).toEqual(['c', 'c']);
  },
);

test('useDelayedFlag stands still while it is paused', async () => {
  const { mount, clock } = createStage();
  const { result, update } = mount((paused: boolean) => tickloom.useDelayedFlag(true, { paused }), true);
  await clock.advance('1s');
  const whilePaused = result.current;
  update(false);
  await clock.advance(300);
  expect([whilePaused, result.current]).toEqual([false, true]);
});

test('hooks outside any provider are on the default scheduler', () => {
  expect(renderHook(tickloom.useScheduler).result.current).toBe(tickloom.getDefaultScheduler());
});
