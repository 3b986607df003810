import { Activity, useEffect } from 'react';
import {
  type Timer,
  TimerProvider,
  TimerRing,
  useCountdown,
  useEveryFrame,
  useFrameTimer,
  useRepeat,
  useRoutine,
  useSequence,
  useTimeout,
  useWait,
} from 'tickloom';
import { expect, test } from 'vitest';
import { passFrames, sleep } from './support/frames.ts';
import { NOTHING_HELD, watchHost } from './support/host.ts';
import { mount } from './support/mount.tsx';

function Busy({ onFrame }: { onFrame: () => void }) {
  useEveryFrame(onFrame);
  useFrameTimer(() => {}, 1, { times: Infinity });
  return <TimerRing timer={useRepeat(() => {}, 10)} />;
}

test('two roots with nested providers make one frame request a frame, and none after unmounting', async () => {
  const host = watchHost();
  const calls = [0, 0, 0, 0];
  const roots = [0, 2].map((first) =>
    mount(
      <TimerProvider>
        <Busy onFrame={() => calls[first]!++} />
        <TimerProvider timeScale={2}>
          <Busy onFrame={() => calls[first + 1]!++} />
        </TimerProvider>
      </TimerProvider>,
    ),
  );
  await expect.poll(() => Math.min(...calls)).toBeGreaterThan(0);
  calls.fill(0);
  host.frameRequests = host.frameTimes.length = 0;
  await passFrames(40);

  const frames = new Set(host.frameTimes).size;
  expect(frames).toBeGreaterThanOrEqual(39);
  expect([host.frameRequests, ...calls]).toEqual(Array(5).fill(frames));
  for (const root of roots) root.unmount();
  await passFrames(2);
  expect(host.held()).toEqual(NOTHING_HELD);
});

test('a mounted 30-day timeout requests no frame', async () => {
  const host = watchHost();
  let timer!: Timer;
  function Far() {
    timer = useTimeout(() => {}, '30d');
    return null;
  }
  mount(
    <TimerProvider>
      <Far />
    </TimerProvider>,
  );
  await sleep(500);
  expect([timer.status, host.frameRequests, host.held().timeouts]).toEqual(['running', 0, 1]);
});

test('in Strict Mode each hook calls as often as it was asked to, in order and never early', async () => {
  const log: [name: string, waited: number][] = [];
  const start = performance.now();
  const noter = (name: string) => () => void log.push([name, performance.now() - start]);
  const earliest = { step1: 20, step2: 60, timeout: 50, repeat: 30, frames: 0, wait: 70, routine: 80 };
  function Everything() {
    useTimeout(noter('timeout'), earliest.timeout);
    useRepeat(noter('repeat'), earliest.repeat, { times: 3 });
    useFrameTimer(noter('frames'), 3);
    useSequence([
      { at: earliest.step2, run: noter('step2') },
      { at: earliest.step1, run: noter('step1') },
    ]);
    useRoutine(({ sleep }) => sleep(earliest.routine).then(noter('routine')));
    const wait = useWait();
    useEffect(() => void wait(earliest.wait).then((isDue) => isDue && noter('wait')()), [wait]);
    return null;
  }
  mount(<Everything />);
  await expect.poll(() => log.length).toBeGreaterThanOrEqual(9);
  await sleep(150);

  const names = log.map(([name]) => name);
  expect([...names].sort()).toEqual([...Object.keys(earliest), 'repeat', 'repeat'].sort());
  expect(names.indexOf('step1')).toBeLessThan(names.indexOf('step2'));
  expect(log.filter(([name, waited]) => waited < earliest[name as keyof typeof earliest])).toEqual([]);
});

test('a countdown goes down to 0, and shows it only once its time has passed', async () => {
  const shown: number[] = [];
  const start = performance.now();
  let endedAfter = 0;
  function Countdown() {
    const { totalSeconds, status } = useCountdown('3s');
    useEffect(() => {
      if (shown.at(-1) !== totalSeconds) shown.push(totalSeconds);
      if (totalSeconds === 0) endedAfter = performance.now() - start;
    }, [totalSeconds]);
    return status;
  }
  const { container } = mount(<Countdown />);
  await expect.poll(() => shown.at(-1)).toBe(0);
  expect(container.textContent).toBe('done');
  expect(shown[0]).toBe(3);
  expect(shown).toEqual([...new Set(shown)].sort().reverse());
  expect(endedAfter).toBeGreaterThanOrEqual(3000);
});

test('a timeout stands still in a hidden Activity, and goes on when shown', async () => {
  let calls = 0;
  let timer!: Timer;
  function Timeout() {
    timer = useTimeout(() => calls++, 200);
    return null;
  }
  const tree = (mode: 'visible' | 'hidden') => (
    <Activity mode={mode}>
      <Timeout />
    </Activity>
  );
  const { render } = mount(tree('visible'));
  render(tree('hidden'));
  const { remaining } = timer;
  await sleep(400);
  expect([calls, timer.remaining]).toEqual([0, remaining]);
  render(tree('visible'));
  await expect.poll(() => calls).toBe(1);
});
