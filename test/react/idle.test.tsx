import { act, fireEvent } from '@testing-library/react';
import { useEffect } from 'react';
import { type IdleOptions, useIdle } from 'tickloom';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { fail, START } from '../support/world.ts';

afterEach(() => localStorage.clear());

const move = () => void fireEvent.pointerMove(document.body);

function idling(options?: IdleOptions) {
  const stage = createStage();
  const subject = stage.mount(function useSubject(after: any = '10s') {
    const callbacks = { onIdle: stage.noter('onIdle'), onActive: stage.noter('onActive') };
    const idle = useIdle(after, { warnBefore: '2s', ...callbacks, ...options });
    useEffect(() => void (idle.status === 'warning' && stage.note('warning')), [idle.status]);
    return idle;
  });
  return { ...stage, ...subject };
}

test('input puts it off with no render, even if a handler stops the event, and wakes it from idle', async () => {
  const { clock, log, result } = idling();
  const { renders } = result;
  const field = document.body.appendChild(document.createElement('input'));
  field.onkeydown = (event) => event.stopPropagation();
  await clock.advance('5s');
  fireEvent.keyDown(field);
  await clock.advance('5s');
  expect([result.renders, result.current.timer.remaining]).toEqual([renders, 5000]);
  await clock.advance('10s');
  expect(result.current.status).toBe('idle');
  move();
  expect([log, result.current.status]).toEqual([['warning@13000', 'onIdle@15000', 'onActive@20000'], 'active']);
});

test('during the warning only reset counts', async () => {
  const { clock, log, result } = idling();
  await clock.advance('9s');
  move();
  expect(result.current.status).toBe('warning');
  act(result.current.reset);
  await clock.advance('10s');
  expect(log).toEqual(['warning@8000', 'onActive@9000', 'warning@17000', 'onIdle@19000']);
});

test('it runs on through a pause, and neither input nor reset undoes a logout that fell due in sleep', async () => {
  const { clock, log, result, scheduler } = idling({ warnBefore: 0 });
  scheduler().pause();
  clock.wallTime += 3_600_000;
  move();
  result.current.reset();
  await clock.advance(0);
  expect(log).toEqual(['onIdle@0']);
});

test('null turns it off, with no onActive', async () => {
  const { clock, log, result, update } = idling({ warnBefore: 0 });
  await clock.advance('10s');
  update(null);
  move();
  await clock.advance('1m');
  expect([log, result.current.status]).toEqual([['onIdle@10000'], 'active']);
});

test('a warning as long as the whole time is reported', () => {
  expect(idling({ warnBefore: '10s' }).errors).toEqual(['useIdle: warnBefore must be shorter than `after`, got "10s"']);
});

test.each<[string, () => unknown]>([
  ["a script's click", () => document.body.click()],
  ['a mouse that has not moved', () => fireEvent.mouseMove(document.body, { screenX: 5, screenY: 5 })],
])('%s is no activity', async (_, happen) => {
  const { clock, log } = idling({ warnBefore: 0 });
  for (let second = 0; second < 10; second++) {
    happen();
    await clock.advance('1s');
  }
  expect(log).toEqual(['onIdle@10000']);
});

test('nor is a new limit, which counts from the last activity; and clear() stops nothing', async () => {
  const { clock, log, update, scheduler } = idling();
  for (let second = 0; second < 9; second++) {
    update(second % 2 ? '10s' : '11s');
    scheduler().clear();
    await clock.advance('1s');
  }
  update('9.5s');
  await clock.advance('1s');
  expect(log.at(-1)).toBe('onIdle@9500');
});

test('events says what counts', async () => {
  const { clock, log } = idling({ warnBefore: 0, events: ['gamepad-input'] });
  await clock.advance('5s');
  dispatchEvent(new Event('gamepad-input'));
  await clock.advance('5s');
  move();
  await clock.advance('5s');
  expect(log).toEqual(['onIdle@15000']);
});

describe('shared', () => {
  const KEY = 'tickloom-idle:session';
  /** Another tab's write, of which a frozen tab does not hear. */
  const store = (at: number, since: number) => localStorage.setItem(KEY, `${START + at} ${START + since}`);
  const hear = () => act(() => void dispatchEvent(new StorageEvent('storage', { key: KEY })));

  test('it writes once a second at most, and the last activity is not left out', async () => {
    const { clock } = idling({ shareAs: 'session' });
    await clock.advance('3s');
    const writes = vi.spyOn(Storage.prototype, 'setItem');
    for (let moves = 0; moves < 25; moves++) {
      move();
      await clock.advance(100);
    }
    await clock.advance('3s');
    expect(writes.mock.calls.map(([, text]) => parseInt(text) - START)).toEqual([3000, 3900, 4900, 5400]);
  });

  test("another tab's activity ends a warning, and counts from when it happened", async () => {
    const { clock, log } = idling({ shareAs: 'session' });
    await clock.advance('9s');
    store(8500, 0);
    hear();
    await clock.advance('10s');
    expect(log).toEqual(['warning@8000', 'onActive@9000', 'warning@16500', 'onIdle@18500']);
  });

  test('a tab that was frozen while the user worked in another does not log out', async () => {
    const { clock, log, result } = idling({ shareAs: 'session', warnBefore: 0 });
    await clock.advance('3s');
    store(60_000, 0);
    await clock.step('58s');
    expect([log, result.current.timer.remaining]).toEqual([[], 9000]);
  });

  test('a tab that was frozen while all went idle gets onIdle, though the user is back', async () => {
    const { clock, log } = idling({ shareAs: 'session', warnBefore: 0 });
    await clock.advance('3s');
    store(60_000, 55_000);
    await clock.step('58s');
    expect(log).toEqual(['onIdle@61000', 'onActive@61000']);
  });

  test('two hooks in one page share a reset', async () => {
    const { mount, clock } = createStage();
    const options = { shareAs: 'session', warnBefore: '2s' } as const;
    const { result } = mount(() => [useIdle('10s', options), useIdle('10s', options)]);
    await clock.advance('9s');
    act(result.current[0]!.reset);
    expect(result.current.map(({ status }) => status)).toEqual(['active', 'active']);
  });

  test('damaged text is ignored, and a blocked storage is reported once', async () => {
    localStorage.setItem(KEY, 'damaged');
    const { clock, log, errors } = idling({ shareAs: 'session', warnBefore: 0 });
    await clock.advance('3s');
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => fail('full'));
    for (let moves = 0; moves < 2; moves++) {
      move();
      await clock.advance('2s');
    }
    await clock.advance('10s');
    expect([log, errors]).toEqual([['onIdle@15000'], ['full']]);
  });
});

test('an idle user who is active again after a time with no `after` is reported so', async () => {
  const { clock, log, update } = idling();
  await clock.advance('11s');
  update(null);
  update('1m');
  move();
  expect(log.slice(-2)).toEqual(['onIdle@10000', 'onActive@11000']);
});
