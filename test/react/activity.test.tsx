import { act } from '@testing-library/react';
import { Activity } from 'react';
import { useCooldown, useFrameTimer, usePersistedTimer, useRoutine, useTimeout, useWait } from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

function inActivity<Result>(
  useIt: (stage: ReturnType<typeof createStage>) => Result,
  mode: 'visible' | 'hidden' = 'visible',
) {
  const stage = createStage();
  const subject = stage.mount(
    function useSubject() {
      return useIt(stage);
    },
    undefined,
    (node) => <Activity mode={mode}>{node}</Activity>,
  );
  const setMode = (next: typeof mode) => act(async () => ((mode = next), subject.update()));
  /** Hides it from 400 to 5400. */
  async function hideForAWhile() {
    await stage.clock.advance(400);
    await setMode('hidden');
    await stage.clock.advance(5000);
    await setMode('visible');
    await stage.clock.advance(5000);
  }
  return { ...stage, ...subject, setMode, hideForAWhile };
}

test('hidden timers stand still and go on with what remained; a finished one stays finished', async () => {
  const { log, hideForAWhile } = inActivity(function useSubject({ note, noter }) {
    useTimeout(noter('early'), 100);
    useTimeout(noter('late'), 1000);
    useRoutine(({ sleep }) => sleep(1100).then(() => note('routine')));
  });
  await hideForAWhile();
  expect(log).toEqual(['early@100', 'late@6000', 'routine@6100']);
});

test('dates and cooldowns keep counting, and their callbacks wait until shown', async () => {
  const { log, result, hideForAWhile } = inActivity(function useSubject({ noter }) {
    useTimeout(noter('passed'), { until: START + 1000 });
    useTimeout(noter('ahead'), { until: START + 7000 });
    return useCooldown(1000, { onReady: noter('ready') });
  });
  result.current.trigger();
  await hideForAWhile();
  expect(log).toEqual(['passed@5400', 'ready@5400', 'ahead@7000']);
});

test('hiding cancels waits', async () => {
  const { log, note, result, hideForAWhile } = inActivity(useWait);
  void result.current(1000).then(note);
  await hideForAWhile();
  expect(log).toEqual(['false@400']);
});

test('a timer that mounts hidden starts to run when shown', async () => {
  const { log, hideForAWhile } = inActivity(function useSubject({ noter }) {
    useTimeout(noter('end'), 100);
  }, 'hidden');
  await hideForAWhile();
  expect(log).toEqual(['end@5500']);
});

test('unmounting while hidden cancels', async () => {
  const { result, setMode, unmount } = inActivity(function useSubject() {
    return useTimeout(() => {}, 100);
  });
  const { signal } = result.current;
  await setMode('hidden');
  expect(signal.aborted).toBe(false);
  await act(async () => unmount());
  expect([signal.aborted, result.current.status]).toEqual([true, 'idle']);
});

test("a persisted frame timer's progress is saved when it is hidden", async () => {
  localStorage.clear();
  const { clock, setMode } = inActivity(function useSubject() {
    usePersistedTimer(
      useFrameTimer(() => {}, 1000),
      'key',
    );
  });
  await clock.advance(400);
  await setMode('hidden');
  expect(JSON.parse(localStorage.getItem('key')!)).toMatchObject({ status: 'running', elapsed: 40 });
});
