import { fireEvent, screen } from '@testing-library/react';
import { memo } from 'react';
import {
  type Delay,
  type HookOptions,
  useEveryFrame,
  useFrameTimer,
  useRepeat,
  useSequence,
  useTimeout,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';
import { START } from '../support/world.ts';

describe('handles are stable', () => {
  test('a repeat is neither dead nor doubled in Strict Mode, and causes no render', async () => {
    const { clock, log, noter, mount } = createStage();
    const { result } = mount(() => useRepeat(noter('tick'), 1000));
    const { renders } = result;
    await clock.advance(3000);
    expect([log, result.renders]).toEqual([['tick@1000', 'tick@2000', 'tick@3000'], renders]);
  });

  test('the latest callback runs, inside memo too, and a new one restarts nothing', async () => {
    const { clock, log, note, show } = createStage();
    const handles = new Set();
    const Ticker = memo(function Ticker({ value }: { value: number }) {
      const timer = useRepeat(() => note(value), 1000, { onDone() {} });
      if (value > 0) handles.add(timer);
      return null;
    });
    for (let value = 0; value < 20; value++) {
      show(<Ticker value={value} />);
      await clock.advance(100);
    }
    expect([log, handles.size]).toEqual([['9@1000', '19@2000'], 1]);
  });

  test.each<[Delay, Delay]>([
    ['1s', 1000],
    [{ until: new Date(START + 1000) }, { until: '2027-01-01T00:00:01Z' }],
  ])('%j and %j are the same delay', async (first, second) => {
    const { clock, log, noter, mount } = createStage();
    const { result, update } = mount((delay: Delay) => useTimeout(noter('end'), delay), first);
    const { signal } = result.current;
    await clock.advance(400);
    update(second);
    await clock.advance(2000);
    expect([log, signal.aborted]).toEqual([['end@1000'], false]);
  });

  test('methods can be passed on alone', () => {
    const { show } = createStage();
    const names = ['start', 'pause', 'resume', 'cancel', 'restart'];
    let timer: any;
    function Controls() {
      timer = useTimeout(() => {}, 1000, { autoStart: false });
      return names.map((name) => (
        <button key={name} onClick={timer[name]}>
          {name}
        </button>
      ));
    }
    show(<Controls />);
    const statuses = names.map((name) => (fireEvent.click(screen.getByText(name)), timer.status));
    expect(statuses).toEqual(['running', 'paused', 'running', 'idle', 'running']);
  });
});

describe('changes of arguments', () => {
  type Props = HookOptions & { delay: any };
  function timeout(first: Props) {
    const stage = createStage();
    return {
      ...stage,
      ...stage.mount(({ delay, ...options }: Props) => useTimeout(stage.noter('end'), delay, options), first),
    };
  }

  test.each<[string, Props, Props, string[]]>([
    ['a new delay starts afresh', { delay: 1000 }, { delay: 900 }, ['end@1300']],
    ['so does a new resetKey', { delay: 1000, resetKey: 1 }, { delay: 1000, resetKey: 2 }, ['end@1400']],
    ['also when finished', { delay: 100 }, { delay: 200 }, ['end@100', 'end@600']],
    ['null cancels', { delay: 1000 }, { delay: null }, []],
    ['a delay after undefined starts', { delay: undefined }, { delay: 100 }, ['end@500']],
    [
      'without autoStart, no change starts an idle timer',
      { delay: 1, autoStart: false },
      { delay: 2, resetKey: 1, autoStart: false },
      [],
    ],
    ['autoStart turning true starts it', { delay: 100, autoStart: false }, { delay: 100 }, ['end@500']],
    ['paused holds it', { delay: 100, paused: true }, { delay: 100, paused: false }, ['end@500']],
    ['a new label changes nothing', { delay: 1000, label: 'a' }, { delay: 1000, label: 'b' }, ['end@1000']],
  ])('%s', async (_, first, second, expected) => {
    const { clock, log, update } = timeout(first);
    await clock.advance(400);
    update(second);
    await clock.advance(5000);
    expect(log).toEqual(expected);
  });

  test('with null, start does nothing; restart(delay) overrides the argument until that changes', async () => {
    const { clock, log, result, update } = timeout({ delay: null });
    result.current.start();
    expect(result.current.status).toBe('idle');
    result.current.restart(100);
    update({ delay: null });
    await clock.advance(100);
    update({ delay: null, resetKey: 1 });
    await clock.advance(100);
    update({ delay: 50, resetKey: 1 });
    await clock.advance(500);
    expect(log).toEqual(['end@100', 'end@200', 'end@250']);
  });

  test("the paused option's reason is its own", () => {
    const { result, update } = timeout({ delay: 100, paused: true });
    result.current.resume();
    expect(result.current.status).toBe('paused');
    result.current.pause();
    update({ delay: 100 });
    expect(result.current.status).toBe('paused');
  });

  test('a bad value is reported once, cancels, and can be mended', async () => {
    const { clock, log, errors, result, update } = timeout({ delay: 100 });
    update({ delay: NaN });
    update({ delay: NaN });
    result.current.start();
    await clock.advance(500);
    update({ delay: 100 });
    await clock.advance(500);
    expect([log, errors]).toEqual([['end@600'], [expect.stringMatching(/^useTimeout: delay .* got NaN$/)]]);
  });

  test.each<[string, () => { status: string }]>([
    [
      'useRepeat: period',
      function useBad() {
        return useRepeat(() => {}, 0);
      },
    ],
    [
      'useRepeat: times',
      function useBad() {
        return useRepeat(() => {}, 5, { times: 0 });
      },
    ],
    [
      'useTimeout: callback',
      function useBad() {
        return useTimeout(undefined as any, 5);
      },
    ],
    [
      'useTimeout: delay.until',
      function useBad() {
        return useTimeout(() => {}, { until: new Date(NaN) });
      },
    ],
    [
      'useFrameTimer: frames',
      function useBad() {
        return useFrameTimer(() => {}, -1);
      },
    ],
    [
      'useEveryFrame: maxDelta',
      function useBad() {
        return useEveryFrame(() => {}, { maxDelta: -1 });
      },
    ],
    [
      'useSequence: steps[0].at',
      function useBad() {
        return useSequence([{ at: NaN }]);
      },
    ],
  ])('a bad "%s" at mount is reported once, and leaves it idle', (name, useBad) => {
    const { errors, mount } = createStage();
    const { result, update } = mount(useBad);
    update();
    expect([result.current.status, errors]).toEqual(['idle', [expect.stringContaining(`${name} must be`)]]);
  });

  test.each([
    [500, ['tick@500', 'tick@1000']],
    [350, ['tick@400', 'tick@750']],
  ])('a period that goes from 1000 to %d at 400 keeps the time served', async (period, expected) => {
    const { clock, log, noter, mount } = createStage();
    const { update } = mount((period: number) => useRepeat(noter('tick'), period), 1000);
    await clock.advance(400);
    update(period);
    await clock.advance(600);
    expect(log).toEqual(expected);
  });
});

test('useFrameTimer counts frames, afresh for a new count, and useEveryFrame gives deltas', async () => {
  const { clock, log, note, noter, mount } = createStage();
  const { update } = mount((frames: number) => {
    useFrameTimer(noter('frames'), frames, { times: 2 });
    useEveryFrame(note, { paused: frames === 2, maxDelta: 8 });
  }, 5);
  await clock.advance(20);
  update(2);
  await clock.advance(100);
  expect(log).toEqual(['8@10', '8@20', 'frames@40', 'frames@60']);
});

test('useSequence runs the latest callbacks, and starts afresh for new times', async () => {
  const { clock, log, noter, mount } = createStage();
  const { result, update } = mount(
    ([name, at]: [string, number]) => useSequence([{ at, run: noter(name) }], { times: 2, onDone: noter('done') }),
    ['old', 100],
  );
  await clock.advance(50);
  update(['new', 100]);
  await clock.advance(100);
  update(['new', 10]);
  await clock.advance(100);
  expect(log).toEqual(['new@100', 'new@160', 'new@170', 'done@170']);
  expect(() => result.current.add({ at: 1 })).toThrow(TypeError);
});
