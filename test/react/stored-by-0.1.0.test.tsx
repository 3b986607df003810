import { act } from '@testing-library/react';
import * as tickloom from 'tickloom';
import { afterEach, expect, test } from 'vitest';
import stored from '../core/fixtures/stored-0.1.0.json';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

afterEach(() => localStorage.clear());

/** The hooks whose handles the packed build of 0.1.0 stored, 5.5 s after they mounted. */
function useHandles(note: (name: string) => void) {
  return {
    timeout: tickloom.useTimeout(() => note('timeout'), '10m'),
    paused: tickloom.useTimeout(() => note('paused'), '10m'),
    done: tickloom.useTimeout(() => note('done'), '1s'),
    cancelled: tickloom.useTimeout(() => note('cancelled'), '10m'),
    date: tickloom.useTimeout(() => note('date'), { until: START + 3_600_000 }),
    restarted: tickloom.useTimeout(() => note('restarted'), null),
    repeat: tickloom.useRepeat(({ count, periods }) => note(`repeat ${count} ${periods}`), '1s'),
    frames: tickloom.useFrameTimer(() => note('frames'), 1000),
    stopwatch: tickloom.useStopwatch().timer,
    cooldown: tickloom.useCooldown('1m', { maxCharges: 3 }),
    buff: tickloom.useBuff('30s', { maxStacks: 5, tick: '2s', onTick: (stacks) => note(`tick ${stacks}`) }),
    sequence: tickloom.useSequence([{ at: 0 }, { after: '2s' }, { after: '1m' }], { times: 2 }),
  };
}

type Handles = ReturnType<typeof useHandles>;

async function openThreeSecondsLater(
  useIt: (note: (name: string) => void) => Handles,
  restore: (handles: Handles) => void = () => {},
) {
  const { mount, clock, log, note, errors } = createStage();
  clock.wallTime = stored.leftAt + 3000;
  const handles = mount(() => useIt(note)).result.current;
  restore(handles);
  clock.hidden = true;
  await clock.advance(0);
  const states = Object.entries(handles).map(([name, { status, elapsed }]) => `${name} ${status} ${elapsed}`);
  expect([states, handles.cooldown.charges, handles.sequence.index, errors]).toEqual([
    [
      'timeout running 8500',
      'paused paused 2000',
      'done done 1000',
      'cancelled idle 0',
      'date running 8500',
      'restarted running 6500',
      'repeat running 500',
      'frames running 330',
      'stopwatch running 8500',
      'cooldown running 6500',
      'buff running 6500',
      'sequence running 8500',
    ],
    1,
    1,
    [],
  ]);
  const periods = log.filter((line) => line.startsWith('repeat')).map((line) => parseInt(line.split(' ')[2]!));
  expect([handles.repeat.count, periods.reduce((sum, each) => sum + each)]).toEqual([6, 3]);
  expect(log.filter((line) => !line.startsWith('repeat'))).toEqual(['tick 3@0', 'tick 3@0']);
}

test('each entry of usePersistedTimer opens whole, and is written back under names that no build chose', async () => {
  for (const [key, entry] of Object.entries(stored.entries)) localStorage.setItem(key, JSON.stringify(entry));
  await openThreeSecondsLater(function usePersisted(note) {
    const handles = useHandles(note);
    for (const [key, handle] of Object.entries(handles)) tickloom.usePersistedTimer(handle, key);
    return handles;
  });
  const { e: origin, i: edit, run } = stored.entries.repeat.sharing;
  const history = [
    [0, 2],
    [0, 6],
  ];
  expect(JSON.parse(localStorage.getItem('repeat')!).sharing).toEqual({
    origin,
    edit,
    run,
    edits: 2,
    speed: 1,
    calls: 8,
    history,
  });
});

test('what saveTimers gave opens whole', async () => {
  await openThreeSecondsLater(useHandles, (handles) =>
    act(() => void tickloom.restoreTimers(handles, stored.saveTimers)),
  );
});
