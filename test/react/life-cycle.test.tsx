import { act } from '@testing-library/react';
import { Suspense, useEffect, useLayoutEffect } from 'react';
import {
  useCooldown,
  useEveryFrame,
  useFrameTimer,
  useRepeat,
  useRoutine,
  useSequence,
  useTimeout,
  useTimerScope,
  useWait,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

function useEverything(callback: () => void) {
  const cooldown = useCooldown(100, { onReady: callback });
  const scope = useTimerScope();
  const timers = [
    useTimeout(callback, 100),
    useRepeat(callback, 100),
    useFrameTimer(callback, 10),
    useEveryFrame(callback),
    useSequence([{ at: 100, run: callback }]),
    useRoutine(async () => callback()),
  ];
  return () => {
    for (const timer of timers) timer.restart();
    cooldown.trigger();
    scope.timeout(callback, 100);
  };
}

const forever = new Promise(() => {});
function Pending({ suspended }: { suspended: boolean }) {
  if (suspended) throw forever;
  return null;
}

describe('unmounting', () => {
  test('it cancels everything, and handles used afterwards schedule nothing', async () => {
    const { clock, log, noter, mount, scheduler } = createStage();
    const { result, unmount } = mount(() => useEverything(noter('call')));
    result.current();
    expect(scheduler().size).toBe(8);
    unmount();
    expect(scheduler().size).toBe(0);
    result.current();
    await clock.advance(1000);
    expect([log, scheduler().size]).toEqual([[], 0]);
  });

  test("it aborts a finished timer's signal, which Strict Mode does not", async () => {
    const { clock, mount } = createStage();
    const { result, unmount } = mount(() => useTimeout(() => {}, 10));
    const { signal } = result.current;
    await clock.advance(10);
    expect(signal.aborted).toBe(false);
    unmount();
    expect(signal.aborted).toBe(true);
  });

  test('a wait gives false at once, and a loop that ignores that is broken', async () => {
    const { clock, log, note, mount } = createStage();
    const { result, unmount } = mount(useWait);
    const wait = result.current;
    for (const pending of [wait(1000), wait.frames(100), wait.for(() => false), wait(300)]) void pending.then(note);
    await clock.advance(400);
    unmount();
    await clock.advance(0);
    expect(log).toEqual(['true@300', 'false@400', 'false@400', 'false@400']);
    await expect(
      (async () => {
        for (let turn = 0; turn < 1000; turn++) await wait(5);
      })(),
    ).rejects.toThrow('in a row');
  });

  test("a routine's sleep throws, and its finally runs once", async () => {
    const { clock, log, note, errors, mount } = createStage();
    const { unmount } = mount(() =>
      useRoutine(({ sleep }) =>
        sleep(1000)
          .then(() => note('woke'))
          .finally(() => note('finally')),
      ),
    );
    await clock.advance(400);
    unmount();
    await clock.advance(1000);
    expect([log, errors]).toEqual([['finally@400'], []]);
  });
});

describe('Suspense', () => {
  test('timers run on while their boundary shows its fallback', async () => {
    const { clock, log, noter, show } = createStage();
    function Ticker() {
      useRepeat(noter('tick'), 100);
      return null;
    }
    for (const suspended of [false, true, false]) {
      await act(async () =>
        show(
          <Suspense>
            <Ticker />
            <Pending suspended={suspended} />
          </Suspense>,
        ),
      );
      await clock.advance(130);
    }
    expect(log).toEqual(['tick@100', 'tick@200', 'tick@300']);
  });

  test.each([
    ['unmounted while suspended', [false, true]],
    ['never committed', [true]],
  ])('a component that is %s leaves nothing', async (_, states) => {
    const { clock, log, noter, show, scheduler } = createStage();
    let restartAll = () => {};
    function Subject() {
      restartAll = useEverything(noter('call'));
      return null;
    }
    for (const suspended of states)
      await act(async () =>
        show(
          <Suspense>
            <Subject />
            <Pending suspended={suspended} />
          </Suspense>,
        ),
      );
    restartAll();
    show(null);
    expect(scheduler().size).toBe(0);
    await clock.advance(0);
    restartAll();
    await clock.advance(1000);
    expect([log, scheduler().size]).toEqual([[], 0]);
  });
});

test.each([useEffect, useLayoutEffect])(
  "a child's mount effect may use any handle of its parent's (%#)",
  async (useMountEffect) => {
    const { clock, log, note, noter, show } = createStage();
    function Child({ onMount }: { onMount: () => void }) {
      useMountEffect(onMount, []);
      return null;
    }
    function Parent() {
      const manual = useTimeout(noter('started'), 10, { autoStart: false });
      const cancelled = useTimeout(noter('cancelled'), 10);
      const overridden = useTimeout(noter('overridden'), 10);
      const sequence = useSequence([{ at: 100, run: noter('step') }]);
      const cooldown = useCooldown(40, { onReady: noter('ready') });
      const scope = useTimerScope();
      const wait = useWait();
      const useAll = () => {
        manual.start();
        cancelled.cancel();
        overridden.restart(20);
        sequence.seek(70);
        cooldown.trigger();
        scope.timeout(noter('scope'), 50);
        void wait(60).then((due) => due && note('wait'));
      };
      return <Child onMount={useAll} />;
    }
    show(<Parent />);
    await clock.advance(500);
    expect(log).toEqual(['started@10', 'overridden@20', 'step@30', 'ready@40', 'scope@50', 'wait@60']);
  },
);
