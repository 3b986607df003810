import { act } from '@testing-library/react';
import { type PollOptions, usePoll } from 'tickloom';
import { expect, test, vi } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { fail } from '../support/world.ts';

function polling(task: (signal: AbortSignal, call: number) => unknown = () => {}, options?: PollOptions) {
  const stage = createStage();
  let calls = 0;
  const useSubject = ({ period = 100, ...more }: any = {}) =>
    usePoll((signal) => (stage.note('call'), task(signal, ++calls)), period, { ...options, ...more });
  const times = () => stage.log.map((entry) => Number(entry.split('@')[1]));
  return { ...stage, ...stage.mount(useSubject), times };
}

function setOnline(onLine: boolean) {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(onLine);
  dispatchEvent(new Event(onLine ? 'online' : 'offline'));
}

test('it calls at the next wake, and a period after each call has ended, with no render', async () => {
  const { clock, times, scheduler, result } = polling(() => scheduler().wait(250));
  const { renders } = result;
  expect(times()).toEqual([]);
  await clock.advance(800);
  expect([times(), result.renders]).toEqual([[0, 350, 700], renders]);
});

test('it backs off up to max, shows the failure and the wait, and recovers', async () => {
  const task = async (_: unknown, call: number) => call < 5 && fail(`down ${call}`);
  const { clock, times, result, errors } = polling(task, { backoff: { max: 500, jitter: 0 } });
  await clock.advance(250);
  const { failures, error, timer } = result.current;
  expect([failures, error, timer.duration, timer.remaining]).toEqual([2, new Error('down 2'), 400, 350]);
  await clock.advance(1450);
  expect([times(), errors]).toEqual([[0, 200, 600, 1100, 1600, 1700], []]);
  expect(result.current).toMatchObject({ failures: 0, error: undefined });
});

test('by default it doubles up to five minutes or the period, less up to a fifth', async () => {
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const { clock, times, update, result } = polling(() => fail());
  update({ period: '100s' });
  await clock.advance('450s');
  expect(times()).toEqual([0, 180_000, 450_000]);
  update({ period: '1h', resetKey: 1 });
  await clock.advance(0);
  expect([result.current.failures, result.current.timer.remaining]).toEqual([1, 3_240_000]);
});

test.each<[string, (stage: any, away: boolean) => void]>([
  ['whenHidden', ({ clock }, away) => (clock.hidden = away)],
  ['whenOffline', (_, away) => setOnline(!away)],
])('a call that falls due while away is made on return, unless %s is run', async (option, setAway) => {
  const stage = polling();
  const trip = async (length: number) => {
    setAway(stage, true);
    await stage.clock.advance(length);
    setAway(stage, false);
    await stage.clock.advance(0);
  };
  await stage.clock.advance(10);
  await trip(40);
  await trip(950);
  stage.update({ [option]: 'run' });
  await trip(200);
  expect(stage.times()).toEqual([0, 1000, 1100, 1200]);
});

test('a return does not undo a pause', async () => {
  const { clock, times, update } = polling();
  clock.hidden = true;
  await clock.advance(50);
  update({ paused: true });
  clock.hidden = false;
  await clock.advance(450);
  update({});
  await clock.advance(0);
  expect(times()).toEqual([500]);
});

test('refresh aborts the call under way, counts that as no failure, and does not wait for a task that ignores its signal', async () => {
  const signals: AbortSignal[] = [];
  const deaf = (signal: AbortSignal) => (
    signals.push(signal),
    scheduler()
      .wait(300)
      .then(() => signal.throwIfAborted())
  );
  const { clock, times, result, scheduler } = polling(deaf);
  await clock.advance(50);
  result.current.refresh();
  await clock.advance(50);
  result.current.refresh();
  await clock.advance(250);
  expect([times(), signals.map(({ aborted }) => aborted), result.current.failures]).toEqual([
    [0, 50, 100],
    [true, true, false],
    0,
  ]);
});

test('refresh calls even while offline, and starts a poll that does not start by itself', async () => {
  const { clock, times, result } = polling(undefined, { autoStart: false });
  setOnline(false);
  await clock.advance(50);
  act(result.current.refresh);
  await clock.advance(500);
  expect(times()).toEqual([50]);
});

test('null and unmounting abort it and end it', async () => {
  const signals: AbortSignal[] = [];
  const { clock, update, unmount, errors } = polling(
    (signal) =>
      new Promise((_, reject) => {
        signals.push(signal);
        signal.onabort = () => reject(new Error('aborted'));
      }),
  );
  await clock.advance(10);
  update({ period: null });
  await clock.advance(500);
  update({});
  await clock.advance(10);
  unmount();
  await clock.advance(500);
  expect([signals.map(({ aborted }) => aborted), errors]).toEqual([[true, true], []]);
});

test.each<[any, string]>([
  [{ backoff: { factor: 0.5 } }, 'backoff.factor must be a number of 1 or more'],
  [{ backoff: { jitter: 2 } }, 'backoff.jitter must be from 0 to 1'],
  [{ backoff: { max: 0 } }, 'backoff.max must be longer than 0'],
  [{ whenHidden: 'stop' }, "whenHidden must be 'pause' or 'run'"],
])('%j is reported once, and nothing is called', async (options, message) => {
  const { clock, times, errors } = polling(undefined, options);
  await clock.advance(500);
  expect([times(), errors]).toEqual([[], [expect.stringContaining(`usePoll: ${message}`)]]);
});

const never = () => new Promise(() => {});

test('a call that never answers is aborted after a minute, counts as a failure, and is tried again', async () => {
  const signals: AbortSignal[] = [];
  const { clock, times, result } = polling((signal) => (signals.push(signal), never()), { backoff: { jitter: 0 } });
  await clock.advance(59_999);
  const wasFetching = result.current.isFetching();
  await clock.advance(1);
  expect([wasFetching, result.current.isFetching(), result.current.failures, signals[0]!.reason.name]).toEqual([
    true,
    false,
    1,
    'TimeoutError',
  ]);
  await clock.advance(200);
  expect(times()).toEqual([0, 60_200]);
});

test('a new resetKey does not wait for such a call, and clear() ends nothing', async () => {
  const { clock, times, update, scheduler } = polling((_, call) => call === 1 && never());
  await clock.advance(50);
  update({ resetKey: 'b' });
  await clock.advance(50);
  scheduler().clear();
  await clock.advance(50);
  expect(times()).toEqual([0, 50, 150]);
});

test('it polls though navigator.onLine is wrongly false, and going online cuts a backoff short', async () => {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  const { clock, times } = polling(() => fail(), { backoff: () => '1h' });
  await clock.advance(500);
  setOnline(true);
  await clock.advance(0);
  expect(times()).toEqual([0, 500]);
});

test('backoff can give the exact wait, or stop it until a refresh', async () => {
  const backoff = (failures: number, error: unknown) => (failures < 2 ? Number((error as Error).message) : null);
  const { clock, times, result } = polling(() => fail('60000'), { backoff });
  await clock.advance('1h');
  expect([times(), result.current.timer.status]).toEqual([[0, 60_000], 'done']);
  act(result.current.refresh);
  await clock.advance(0);
  expect([times().length, result.current.failures]).toEqual([3, 3]);
});

test('a backoff that gives nothing is reported, and the default stands in', async () => {
  const { clock, times, errors } = polling(() => fail(), { backoff: (() => {}) as never });
  await clock.advance(200);
  expect([times().length, errors[0]]).toEqual([2, expect.stringContaining('usePoll: the result of backoff')]);
});

test('a new period does not cut a backoff short', async () => {
  const { clock, times, update } = polling(() => fail(), { backoff: () => 100 });
  await clock.advance(10);
  update({ period: 20 });
  await clock.advance(90);
  expect(times()).toEqual([0, 100]);
});

test('a new period keeps the time that has passed', async () => {
  const { clock, times, update } = polling();
  await clock.advance(50);
  update({ period: 300 });
  await clock.advance(550);
  expect(times()).toEqual([0, 300, 600]);
});

test.each([
  ['shortens the backoff', { jitter: 0 }, [0, 4000]],
  ['leaves an exact wait alone', () => '1m' as const, [0]],
])('a shorter period %s', async (_, backoff, calls) => {
  const { clock, update, times } = polling(() => fail(), { backoff });
  update({ period: '5m' });
  await clock.advance('1s');
  update({ period: '2s' });
  await clock.advance('4s');
  expect(times()).toEqual(calls);
});

test.each([2, null])("no render with the key %s shows the last key's failure", async (next) => {
  const { mount, clock } = createStage();
  const seen = new Set<string>();
  const { update } = mount((id: number | null) => {
    const { failures } = usePoll(() => id === 1 && fail(), id && '1m', { resetKey: id });
    seen.add(`${id}: ${failures}`);
  }, 1);
  await clock.advance('1s');
  update(next);
  await clock.advance('1s');
  expect([...seen]).toEqual(['1: 0', '1: 1', `${next}: 0`]);
});
