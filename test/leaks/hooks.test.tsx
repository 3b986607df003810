// @vitest-environment jsdom
import '../support/react-setup.ts';
import { act, type ReactNode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import {
  createCooldown,
  createMessageBus,
  TimerProvider,
  useCooldown,
  useCountdown,
  useEveryFrame,
  useMessage,
  usePersistedTimer,
  useRepeat,
  useRoutine,
  useSequence,
  useTimeout,
  useTimerPaint,
  useTimerScope,
  useTimerState,
  useWait,
} from 'tickloom';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';
import { measureLeaks } from './memory.ts';

const MOUNTS = 100_000;
const BATCH = 200;
/** In bytes a mount: half of the smallest leak there can be, one pointer for each. */
const FLAT = 4;

test('100,000 mounts and unmounts leave memory flat, and their callbacks are collected', async () => {
  // All of these outlive the components, so each could hold on to them.
  const { scheduler, clock, errors } = createWorld();
  const bus = createMessageBus<{ ping: undefined }>(scheduler);
  const global = createCooldown(scheduler, '1h');
  const lasting = scheduler.timeout(() => {}, '1h');
  const storage = { getItem: () => null, setItem() {} };

  const HOOKS: ((callback: () => void) => unknown)[] = [
    function useTimeouts(callback) {
      usePersistedTimer(useTimeout(callback, '1h'), 'key', { storage });
    },
    function useRepeats(callback) {
      useTimerState(useRepeat(callback, '1h'), { resolution: 100 });
    },
    function useEveryFrames(callback) {
      useEveryFrame(callback);
    },
    function useSequences(callback) {
      useSequence([{ at: '1h', run: callback }]);
    },
    function useRoutines(callback) {
      useRoutine(({ sleep }) => sleep('1h').then(callback));
    },
    function useCooldowns(callback) {
      useCooldown('1h', { shared: [global], onReady: callback });
    },
    function useCountdowns(callback) {
      useCountdown({ until: '2100-01-01' }, { onDone: callback });
    },
    function useMessages(callback) {
      useMessage(bus, 'ping', callback);
    },
    function useTimerPaints(callback) {
      useTimerPaint(lasting, callback);
    },
    function useScopes(callback) {
      const scope = useTimerScope();
      const wait = useWait();
      useEffect(() => void scope.timeout(callback, '1h'), [scope, callback]);
      useEffect(() => void wait('1h').then(callback), [wait, callback]);
    },
  ];
  function Probe({ useHook, callback }: { useHook: (typeof HOOKS)[number]; callback: () => void }) {
    useHook(callback);
    return null;
  }

  const root = createRoot(document.createElement('div'));
  const show = (children: ReactNode) =>
    act(async () => root.render(<TimerProvider scheduler={scheduler}>{children}</TimerProvider>));
  // React's development build keeps the stack of the first render, and with it that render's children.
  await show(null);
  let mostLive = 0;
  const result = await measureLeaks(MOUNTS, async (mounts, track) => {
    for (let batch = 0; batch < mounts / BATCH; batch++) {
      const probes = Array.from({ length: BATCH }, (_, index) => (
        <Probe key={index} useHook={HOOKS[index % HOOKS.length]!} callback={track(() => {})} />
      ));
      await show(batch % 2 === 0 ? probes : <TimerProvider>{probes}</TimerProvider>);
      await act(async () => clock.step(1));
      mostLive = Math.max(mostLive, scheduler.size);
      await show(null);
    }
    // React keeps the tree before the present one.
    await show(null);
  });

  expect(mostLive).toBeGreaterThan(BATCH / 2);
  expect(result).toMatchObject({ tracked: MOUNTS, survivors: 0 });
  expect(result.bytesEach).toBeLessThan(FLAT);
  expect([scheduler.size, errors]).toEqual([1, []]);
  await act(async () => root.unmount());
});
