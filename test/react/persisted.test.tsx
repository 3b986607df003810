import { act } from '@testing-library/react';
import { type PersistOptions, useCooldown, usePersistedTimer, useTimeout } from 'tickloom';
import { beforeEach, expect, test } from 'vitest';
import saves from '../core/fixtures/saves-v1.json';
import { createStage } from '../support/stage.tsx';
import { fail } from '../support/world.ts';

beforeEach(() => localStorage.clear());

function persisted(options?: PersistOptions, away = 0) {
  const stage = createStage();
  stage.clock.wallTime += away;
  const restoredStates: boolean[] = [];
  const subject = stage.mount(function useSubject(key: string | null) {
    const timer = useTimeout(stage.noter('end'), '10s');
    restoredStates.push(usePersistedTimer(timer, key, options).restored);
    return timer;
  }, 'key');
  return { ...stage, ...subject, restoredStates };
}

const stored = (key = 'key') => JSON.parse(localStorage.getItem(key)!);

function storeFromAnotherTab(save: object) {
  const newValue = JSON.stringify(save, null, 1);
  localStorage.setItem('key', newValue);
  act(
    () => void window.dispatchEvent(new StorageEvent('storage', { key: 'key', newValue, storageArea: localStorage })),
  );
  return newValue;
}

test('it restores after mount, over autoStart, and then says so', async () => {
  localStorage.setItem('key', JSON.stringify(saves.timeout));
  const { clock, log, restoredStates } = persisted({ maxAway: 1000 }, 5000);
  await clock.advance('1m');
  expect([log, restoredStates[0], restoredStates.at(-1)]).toEqual([['end@6500'], false, true]);
});

test("it saves at once, on each change of state, and when the scope's pause changes", async () => {
  const { clock, result, scheduler } = persisted();
  expect(stored()).toMatchObject({ status: 'running', elapsed: 0 });
  await clock.advance(300);
  scheduler().pause();
  expect(stored()).toMatchObject({ elapsed: 300, scopePaused: true });
  result.current.cancel();
  expect(stored()).toMatchObject({ status: 'idle' });
});

test.each(['component', 'provider'])('it never saves the cancel of an unmounting %s', async (what) => {
  const { unmount, show, result } = persisted();
  await act(async () => (what === 'component' ? unmount() : show(null, { clock: createStage().clock })));
  expect([result.current.status, stored().status]).toEqual(['idle', 'running']);
});

test('it follows another tab, and does not answer', () => {
  const { result } = persisted();
  const text = storeFromAnotherTab(saves.paused);
  expect([result.current.status, result.current.remaining, localStorage.getItem('key')]).toEqual([
    'paused',
    7500,
    text,
  ]);
});

test('a new key loads its own save, and null stores nothing', () => {
  localStorage.setItem('other', JSON.stringify(saves.done));
  const { result, update } = persisted();
  update('other');
  expect([result.current.status, stored().status]).toEqual(['done', 'running']);
  update(null);
  result.current.restart();
  expect([localStorage.length, stored('other').status]).toEqual([2, 'done']);
});

test("a cooldown's charges survive a reload", () => {
  const load = () =>
    createStage().mount(function useSubject() {
      const cooldown = useCooldown('30s', { maxCharges: 3 });
      usePersistedTimer(cooldown, 'cooldown', { storage: 'session' });
      return cooldown;
    });
  const first = load();
  first.result.current.trigger();
  first.unmount();
  expect(load().result.current).toMatchObject({ charges: 2, remaining: 30_000 });
});

test.each([
  ['full', { getItem: () => null, setItem: () => fail('full') }, 'full'],
  ['blocked', { getItem: () => fail('blocked'), setItem: () => fail('blocked') }, 'blocked'],
  ['damaged', { getItem: () => '{"vers', setItem() {} }, 'must be JSON'],
  ['huge', { getItem: () => ' '.repeat(1e6), setItem() {} }, 'at most 65536 characters'],
])('storage that is %s is reported once, and the timer works on', async (_, storage, message) => {
  const { clock, log, errors, restoredStates } = persisted({ storage });
  await clock.advance('10s');
  expect([log, errors, restoredStates.at(-1)]).toEqual([['end@10000'], [expect.stringContaining(message)], true]);
});

test.each(['before', 'after'])(
  'a newer save, stored %s mounting, is reported once and never written over',
  async (when) => {
    const newer = { version: 2, anything: true };
    if (when === 'before') storeFromAnotherTab(newer);
    const { clock, log, errors } = persisted();
    if (when === 'after') storeFromAnotherTab(newer);
    await clock.advance('10s');
    expect([log, errors, stored()]).toEqual([['end@10000'], [expect.stringContaining('newer tickloom')], newer]);
  },
);
