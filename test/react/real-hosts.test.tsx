import { act } from '@testing-library/react';
import { type ReactNode, Suspense, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  createScheduler,
  type Timed,
  TimerProvider,
  useCooldown,
  useCountdown,
  useEveryFrame,
  useRepeat,
  useRoutine,
  useSequence,
  useStopwatch,
  useTimeout,
  useTimerState,
} from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { fail, START } from '../support/world.ts';

const HOUR = 3_600_000;

describe('realTime', () => {
  test('on a hook, it ignores the pause around it and counts sleep, and ends with the provider', async () => {
    const { clock, log, note, noter, mount, scheduler, show } = createStage({ paused: true });
    const realTime = true;
    const { result } = mount(() => {
      useTimeout(noter('timeout'), '1m', { realTime });
      useRepeat(({ periods }) => note(periods), '25m', { realTime });
      useSequence([{ at: '2m', run: noter('step') }], { realTime });
      useRoutine(({ sleep }) => sleep('59m').then(noter('routine')), { realTime });
      useTimeout(noter('paused'), 10);
      const cooldown = useCooldown('3m', { realTime, onReady: noter('ready') });
      return { cooldown, countdown: useCountdown('2h', { realTime }), stopwatch: useStopwatch({ realTime }) };
    });
    result.current.cooldown.trigger();
    await clock.advance(0);
    clock.wallTime += HOUR;
    await clock.advance(0);
    expect(log).toEqual(['timeout@0', 'step@0', 'ready@0', '2@0', 'routine@0']);
    expect([result.current.countdown.hours, result.current.stopwatch.hours]).toEqual([1, 1]);
    show(null).unmount();
    expect(scheduler().size).toBe(0);
  });

  test('on a provider, it holds for the hooks below; a bad value is reported', async () => {
    const { clock, log, noter, errors, mount } = createStage({ realTime: true });
    mount(() => [useTimeout(noter('kitchen'), '1m'), useTimeout(noter('bad'), 5, { realTime: 'yes' as any })]);
    clock.wallTime += HOUR;
    await clock.advance(1000);
    expect([log, errors]).toEqual([['kitchen@0'], ['useTimeout: realTime must be a boolean, got "yes"']]);
  });
});

test('a countdown to a date ticks once a real second on a clock that is stepped five times as fast', async () => {
  let wallTime = START;
  const { clock, mount } = createStage({ getWallTime: () => wallTime });
  const { result } = mount(() => useCountdown({ until: START + 10_000 }).totalSeconds);
  const shown = new Set([result.current]);
  for (let frame = 0; frame < 150; frame++) {
    wallTime += 20;
    await clock.step(100);
    shown.add(result.current);
  }
  expect([...shown]).toEqual([10, 9, 8, 7]);
});

test("a re-keyed provider's props hold on the scheduler that it was given, and are gone after it", async () => {
  const { clock, log, noter, show } = createStage();
  const scheduler = createScheduler({ clock, onError: noter('own error') });
  const Deadline = () => void useTimeout(() => (noter('due')(), fail()), { until: START - HOUR + 500 });
  for (const key of ['old', 'new']) {
    show(
      <TimerProvider
        key={key}
        scheduler={scheduler}
        getWallTime={() => clock.wallTime - HOUR}
        onError={noter(`${key} error`)}
      >
        <Deadline />
      </TimerProvider>,
    );
  }
  await clock.advance(1000);
  show(null);
  scheduler.post(fail);
  await clock.advance(0);
  expect([log, scheduler.wallTime]).toEqual([['due@500', 'new error@500', 'own error@1000'], clock.wallTime]);
});

test.each<[string, () => Timed]>([
  [
    'timeout',
    function useSource() {
      return useTimeout(() => {}, 5000);
    },
  ],
  [
    'date',
    function useSource() {
      return useTimeout(() => {}, { until: START + 5000 });
    },
  ],
  [
    'everyFrame',
    function useSource() {
      return useEveryFrame(() => {});
    },
  ],
  [
    'sequence',
    function useSource() {
      return useSequence([{ at: 0 }, { at: 5000 }]);
    },
  ],
  [
    'routine',
    function useSource() {
      return useRoutine(async ({ sleep }) => void (await sleep(5000)));
    },
  ],
  [
    'cooldown',
    function useSource() {
      const cooldown = useCooldown(5000, { maxCharges: 2 });
      useEffect(() => void (cooldown.setRate(2), cooldown.trigger()), [cooldown]);
      return cooldown;
    },
  ],
])("the state of a parent's %s hydrates inside a late <Suspense> as idle, and is then true", async (_, useSource) => {
  const clock = createTestClock({ wallTime: START });
  let gate: Promise<void> | undefined;
  function State({ source }: { source: Timed }) {
    if (gate) throw gate;
    return <>{JSON.stringify(useTimerState(source))}</>;
  }
  const Parent = (): ReactNode => (
    <Suspense>
      <State source={useSource()} />
    </Suspense>
  );
  const app = () => (
    <TimerProvider clock={clock}>
      <Parent />
    </TimerProvider>
  );
  const container = document.createElement('div');
  container.innerHTML = renderToString(app());
  expect(JSON.parse(container.textContent).status).toBe('idle');

  let open!: () => void;
  gate = new Promise((resolve) => (open = resolve));
  const problems: unknown[] = [];
  const root = await act(async () =>
    hydrateRoot(container, app(), { onRecoverableError: (error) => problems.push(error) }),
  );
  await clock.advance(100);
  await act(async () => ((gate = undefined), open()));
  expect([problems, JSON.parse(container.textContent).status]).toEqual([[], 'running']);
  await act(async () => root.unmount());
});
