import { act } from '@testing-library/react';
import { useEffect } from 'react';
import {
  createMessageBus,
  createScheduler,
  useCooldown,
  useEveryFrame,
  useMessage,
  useRepeat,
  useTimeout,
  useTimerPaint,
  useTimerState,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

describe('useTimerState', () => {
  function watching(delay: number, resolution?: number) {
    const stage = createStage();
    return {
      ...stage,
      ...stage.mount(function useSubject() {
        const timer = useTimeout(() => {}, delay);
        const state = useTimerState(timer, { resolution });
        useEffect(() => stage.note(`${state.status} ${state.elapsed}`), [state]);
        return timer;
      }),
    };
  }

  test.each([
    [2500, undefined, ['done 2500@2500']],
    [2500, 1000, ['running 500@500', 'running 1500@1500', 'done 2500@2500']],
    [Infinity, 1000, ['running 1000@1000', 'running 2000@2000']],
  ])(
    'for a delay of %d and a resolution of %s, it renders at each crossing and change',
    async (delay, resolution, expected) => {
      const { clock, log, scheduler } = watching(delay, resolution);
      expect([log.splice(0).at(-1), scheduler().size]).toEqual(['running 0@0', 1]);
      await clock.advance(2900);
      expect(log).toEqual(expected);
    },
  );

  test("its crossings follow the scope's pause and scale", async () => {
    const { clock, log, scheduler } = watching(3000, 1000);
    log.length = 0;
    scheduler().pause();
    await clock.advance(5000);
    scheduler().timeScale = 4;
    scheduler().resume();
    await clock.advance(500);
    expect(log).toEqual(['running 1000@5250', 'running 2000@5500']);
  });

  test('it copies the fields of its kind of source, and is idle for null or a bad one', async () => {
    const { clock, errors, mount } = createStage();
    const { result } = mount(() => [
      useTimerState(useRepeat(() => {}, 100)),
      useTimerState(useCooldown(5, { maxCharges: 2 })),
      useTimerState(null),
      useTimerState({} as any),
    ]);
    await clock.advance(100);
    const idle = { status: 'idle', duration: 0, elapsed: 0, remaining: 0, progress: 0 };
    expect(result.current).toEqual([
      { status: 'running', duration: 100, elapsed: 0, remaining: 100, progress: 0, count: 1, periods: 1 },
      { ...idle, duration: 5, elapsed: 5, progress: 1, ready: true, readyIn: 0, charges: 2, maxCharges: 2, rate: 1 },
      idle,
      idle,
    ]);
    expect(errors).toEqual(['useTimerState: source must be a tickloom timer, got {}']);
  });
});

describe('useTimerPaint', () => {
  test('it paints last in each frame, with no render, and rests when the timer does', async () => {
    const { clock, log, note, mount, scheduler } = createStage();
    const { result } = mount(() => {
      const timer = useTimeout(() => {}, 30);
      useTimerPaint(timer, ({ remaining }) => note(remaining));
      useEveryFrame(() => timer.status === 'running' && note('update'));
    });
    const { renders } = result;
    expect(log.splice(0).at(-1)).toBe('30@0');
    await clock.advance(10);
    scheduler().pause();
    await clock.advance(100);
    scheduler().resume();
    await clock.advance(100);
    expect(log).toEqual(['update@10', '20@10', '20@10', '20@110', 'update@120', '10@120', '0@130']);
    expect(result.renders).toBe(renders);
  });

  test('a paint that changes its own timer runs once a wake; one that throws is not retried each frame', async () => {
    const { clock, log, note, errors, mount } = createStage();
    mount(() => {
      useTimerPaint(
        useTimeout(() => {}, 1000),
        (timer) => (note('paint'), timer.extend(1)),
      );
      useTimerPaint(
        useTimeout(() => {}, 1000),
        () => {
          throw new Error('boom');
        },
      );
    });
    log.length = errors.length = 0;
    await clock.advance(30);
    expect([log, errors]).toEqual([['paint@10', 'paint@20', 'paint@30'], []]);
  });
});

describe('useCooldown', () => {
  test('a new duration keeps the time served, a new rate the progress, and inline shared changes nothing', async () => {
    const { clock, log, noter, mount } = createStage();
    const { result, update } = mount(
      ([duration, rate]: number[]) =>
        useCooldown(duration, { rate, shared: [useCooldown(50)], onReady: noter('ready') }),
      [1000, 1],
    );
    result.current.trigger();
    await clock.advance(400);
    update([800, 1]);
    update([800, 2]);
    await clock.advance(1000);
    expect(log).toEqual(['ready@600']);
  });

  test('with null or a bad value it is idle, and spends nothing until that is mended', () => {
    const { errors, mount } = createStage();
    const { result, update } = mount((duration: any) => useCooldown(duration, { maxCharges: 2 }), null);
    const triggers = [null, 'x', 100].map((duration) => (update(duration), result.current.trigger()));
    expect([triggers, result.current.charges, errors.length]).toEqual([[false, false, true], 1, 1]);
  });
});

test("useMessage hears with the latest listener, from its children's mount until its own unmount", () => {
  const { clock, log, note, show } = createStage();
  const bus = createMessageBus<{ say: string }>(createScheduler({ clock }));
  function Child() {
    useEffect(() => bus.emit('say', 'mounted'), []);
    return null;
  }
  function Parent({ name }: { name: string }) {
    useMessage(bus, 'say', (text) => note(`${name} ${text}`));
    return <Child />;
  }
  show(<Parent name="old" />);
  expect(log.splice(0)[0]).toBe('old mounted@0');
  show(<Parent name="new" />);
  act(() => bus.emit('say', 'once'));
  show(null);
  bus.emit('say', 'unheard');
  expect(log).toEqual(['new once@0']);
});
