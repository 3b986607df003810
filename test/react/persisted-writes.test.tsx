import { act } from '@testing-library/react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import {
  type Cooldown,
  createScheduler,
  type PersistOptions,
  type Savable,
  TimerProvider,
  useCooldown,
  useFrameTimer,
  usePersistedTimer,
  useRepeat,
  useSequence,
  useTimeout,
} from 'tickloom';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';

const HOUR = 3_600_000;
let writes: string[];

beforeEach(() => {
  localStorage.clear();
  writes = [];
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (this: Storage, key, value) {
    writes.push(key);
    setItem.call(this, key, value);
  });
});

const stored = (key = 'key') => JSON.parse(localStorage.getItem(key)!);
const leavePage = () => act(() => void window.dispatchEvent(new Event('pagehide')));

/** Mounts a persisted source, on a page that is loaded this long after the first. */
function visit<Source extends Savable>(
  useSource: (note: (name: unknown) => void) => Source,
  { later = 0, timeScale = 1, ...options }: PersistOptions & { later?: number; timeScale?: number } = {},
) {
  const stage = createStage({ timeScale });
  stage.clock.wallTime += later;
  const subject = stage.mount(function useSubject(key: string | null) {
    const source = useSource(stage.note);
    usePersistedTimer(source, key, options);
    return source;
  }, 'key');
  return { ...stage, ...subject, source: subject.result.current };
}

const useChest = () => useCooldown('24h');
const useAlarm = (note: (name: string) => void) => useTimeout(() => note('alarm'), '10s');
const useMine = (note: (periods: number) => void) => useRepeat(({ periods }) => note(periods), '1s');

describe('one key is one timer', () => {
  test.each([
    ['by name', () => undefined],
    [
      'as inline objects',
      () => ({ getItem: () => localStorage.getItem('key'), setItem: localStorage.setItem.bind(localStorage) }),
    ],
  ])('two components, given the storage %s, both wait when one spends the charge', (_, storage) => {
    const chests = new Map<string, Cooldown>();
    function Chest({ name }: { name: string }) {
      const chest = useChest();
      chests.set(name, chest);
      usePersistedTimer(chest, 'key', { storage: storage() });
      return null;
    }
    const both = ['first', 'second'].map((name) => <Chest key={name} name={name} />);
    const { show } = createStage();
    show(both);
    expect([chests.get('first')!.trigger(), chests.get('second')!.ready]).toEqual([true, false]);
    leavePage();
    show(null);
    show(both);
    expect([...chests.values()].map(({ remaining }) => remaining)).toEqual([24 * HOUR, 24 * HOUR]);
  });

  test('two components get each call once, with one write, and cannot both spend a charge in one wake', async () => {
    const { clock, log, note, show } = createStage();
    function Miner({ name }: { name: string }) {
      const chest = useChest();
      usePersistedTimer(chest, 'chest');
      usePersistedTimer(
        useRepeat(({ count }) => note(`${name} ${count} ${chest.trigger()}`), 1000),
        'key',
      );
      return null;
    }
    show(['a', 'b'].map((name) => <Miner key={name} name={name} />));
    writes.length = 0;
    await clock.advance(2000);
    expect(log).toEqual(['a 1 true@1000', 'b 1 false@1000', 'a 2 false@2000', 'b 2 false@2000']);
    expect(writes).toEqual(['key', 'chest', 'key']);
  });

  test("a key with no save starts as at mount, and the first user's save stays", async () => {
    const { source, update } = visit(useChest);
    source.trigger();
    update('other');
    expect([source.ready, stored('other')]).toEqual([true, null]);
    update('key');
    expect(source.ready).toBe(false);
  });

  test('that drops a pause and a delay from the old key too', async () => {
    const { clock, source, update } = visit(useAlarm);
    source.restart('1h');
    await clock.advance(400);
    source.pause('menu');
    update('other');
    expect([source.status, source.remaining, stored('other').duration]).toEqual(['running', 10_000, 10_000]);
    expect(stored()).toMatchObject({ status: 'paused', duration: HOUR, elapsed: 400 });
  });

  test('so does a timer that no hook made', async () => {
    const stage = createStage();
    const timer = createScheduler({ clock: stage.clock }).timeout(() => {}, 1000);
    const { update } = stage.mount((key: string) => usePersistedTimer(timer, key), 'key');
    await stage.clock.advance(1000);
    update('other');
    expect([timer.status, timer.remaining]).toEqual(['running', 1000]);
  });

  test('from null to its first key, which has no save, it keeps its state', () => {
    const { result, update } = createStage().mount(function useSubject(key: string | null) {
      const chest = useChest();
      usePersistedTimer(chest, key);
      return chest;
    }, null);
    result.current.trigger();
    update('other');
    expect([result.current.ready, stored('other').count]).toEqual([false, 0]);
  });

  test("from one user's key to null to another's, it starts as at mount", () => {
    const { source, update } = visit(useChest);
    source.trigger();
    update(null);
    update('other');
    expect([source.ready, stored('other')]).toEqual([true, null]);
  });

  test('a delay that changes with the key is not written to the old one', () => {
    const { update } = createStage().mount(
      ([key, delay]: [string, number]) =>
        usePersistedTimer(
          useTimeout(() => {}, delay),
          key,
        ),
      ['key', 1000],
    );
    update(['other', 2000]);
    expect([stored().duration, stored('other').duration]).toEqual([1000, 2000]);
  });
});

describe('only a change is written', () => {
  test('a mount that starts a timer is one; an idle mount, a restore and leaving are not', async () => {
    visit(useChest).unmount();
    expect(writes).toEqual([]);
    visit(useAlarm).unmount();
    const { clock, unmount } = visit(useAlarm, { later: 2000 });
    await clock.advance(2000);
    leavePage();
    unmount();
    expect(writes).toEqual(['key']);
  });

  test('a burst that is restored after 8 hours writes once a wake', async () => {
    const useBurst = () => useRepeat(() => {}, '1s', { mode: 'burst' });
    visit(useBurst).unmount();
    const { clock, source } = visit(useBurst, { later: 8 * HOUR });
    writes.length = 0;
    for (let wake = 0; wake < 29; wake++) await clock.step(0);
    expect([source.count, stored().count, writes.length]).toEqual([28_800, 28_800, 29]);
  });

  test('a timeout whose callback unmounts it at once fires on one visit only', async () => {
    function Toast({ close }: { close: () => void }) {
      usePersistedTimer(useTimeout(close, 100), 'key');
      return null;
    }
    function Page({ note }: { note: () => void }) {
      const [isOpen, setOpen] = useState(true);
      return isOpen && <Toast close={() => (note(), flushSync(() => setOpen(false)))} />;
    }
    const { clock, log, noter, show } = createStage();
    for (let visits = 0; visits < 3; visits++) {
      show(<Page key={visits} note={noter('closed')} />);
      await clock.advance(500);
    }
    expect(log).toEqual(['closed@100']);
  });

  test('an easing scale writes nothing for an idle timer, and once a second for a running one', async () => {
    const { clock, source, scheduler } = visit(useChest);
    const ease = async () => {
      writes.length = 0;
      for (let frame = 1; frame <= 150; frame++) {
        scheduler().setTimeScale(1 - frame / 300);
        await clock.advance(10);
      }
      await clock.advance(5000);
      return writes.length;
    };
    expect(await ease()).toBe(0);
    source.trigger();
    expect(await ease()).toBe(3);
  });

  test.each([
    ['the page is left', leavePage],
    ['it unmounts', undefined],
  ])('progress under a scale, or in frames, is written when %s', async (_, leave) => {
    const scaled = visit(useAlarm, { timeScale: 0.5 });
    await scaled.clock.advance(1000);
    (leave ?? scaled.unmount)();
    expect(stored()).toMatchObject({ status: 'running', elapsed: 500 });
    scaled.unmount();
    localStorage.clear();

    const frames = visit(() => useFrameTimer(() => {}, 100));
    await frames.clock.advance(70);
    (leave ?? frames.unmount)();
    expect(stored()).toMatchObject({ status: 'running', elapsed: 7 });
  });

  test('time with the page open does not use up maxAway', async () => {
    const first = visit(useChest, { maxAway: '1h' });
    first.source.trigger();
    await first.clock.step('5h');
    leavePage();
    first.unmount();
    expect(visit(useChest, { maxAway: '1h', later: 8 * HOUR }).source.remaining).toBe(18 * HOUR);
  });

  test('a removed key stays removed through ticks, pauses and leaving, until a call changes the timer', async () => {
    const { clock, source, scheduler } = visit(useMine, { timeScale: 2 });
    localStorage.clear();
    await clock.advance(3200);
    scheduler().pause();
    scheduler().resume();
    leavePage();
    expect([source.count, stored()]).toEqual([6, null]);
    source.extend(1);
    expect(stored()).toMatchObject({ count: 6 });
  });

  test('so does one that a callback removes, after a change', async () => {
    const { clock } = visit(function useLogout() {
      return useRepeat((timer) => (timer.cancel(), localStorage.clear()), 100);
    });
    await clock.advance(100);
    expect(stored()).toBeNull();
  });
});

describe('device sleep is time away', () => {
  test.each<[string, object, number]>([
    ['unscaled', { timeScale: 0.5 }, 16],
    ['at normal speed', {}, 16],
    ['within maxAway', { maxAway: '2h' }, 22],
  ])('%s, and once, in an open tab and after its reload', async (_, options, hoursLeft) => {
    for (const realTime of [false, true]) {
      localStorage.clear();
      const useSource = () => useCooldown('24h', { realTime });
      const { clock, source, unmount } = visit(useSource, options);
      source.trigger();
      clock.wallTime += 8 * HOUR;
      await clock.advance(0);
      expect(source.remaining).toBe(hoursLeft * HOUR);
      leavePage();
      unmount();
      const reloaded = visit(useSource, { ...options, later: 8 * HOUR });
      expect(reloaded.source.remaining).toBe(hoursLeft * HOUR);
      reloaded.unmount();
    }
  });

  test('what fell due is called within a second, and a pause holds even if it is lifted before that', async () => {
    const { clock, log, source, scheduler } = visit(useAlarm);
    scheduler().pause();
    clock.wallTime += HOUR;
    scheduler().resume();
    await clock.advance(1000);
    expect(source.remaining).toBe(9000);
    clock.wallTime += HOUR;
    await clock.advance(1000);
    expect(log).toEqual(['alarm@1000']);
  });

  test('a timer that starts after it does not count it', async () => {
    const { clock, source } = visit(useChest);
    clock.wallTime += HOUR;
    source.trigger();
    await clock.advance(2000);
    expect(source.remaining).toBe(24 * HOUR - 2000);
  });
});

test('a sequence goes on after a reload, with the steps that fell due and none again', async () => {
  const usePhases = (note: (name: string) => void) =>
    useSequence(['work', 'rest', 'end'].map((name, index) => ({ at: index * 1000, run: () => note(name) })));
  const first = visit(usePhases);
  await first.clock.advance(500);
  first.unmount();
  const second = visit(usePhases, { later: 1500 });
  await second.clock.advance(1000);
  expect([first.log, second.log]).toEqual([['work@0'], ['rest@0', 'end@500']]);
});

test('with realTime, a chest refills while the game is paused, and while its tab is closed', async () => {
  let chest: Cooldown;
  function Chest() {
    usePersistedTimer((chest = useCooldown('24h', { realTime: true })), 'key');
    return null;
  }
  const { clock, show } = createStage();
  const game = (
    <TimerProvider whenHidden="pause">
      <Chest />
    </TimerProvider>
  );
  show(game);
  chest!.trigger();
  clock.hidden = true;
  await clock.step('4h');
  leavePage();
  show(null);
  await clock.step('19h');
  show(game);
  expect(chest!.remaining).toBe(HOUR);
});

test('a bad `calls` is reported, and nothing is stored', () => {
  const { errors } = visit(useAlarm, { calls: 'one' as any });
  expect([errors, writes]).toEqual([[`usePersistedTimer: calls must be 'every-tab' or 'one-tab', got "one"`], []]);
});
