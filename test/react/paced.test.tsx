import { act, render } from '@testing-library/react';
import { useEffect, useLayoutEffect } from 'react';
import {
  TimerProvider,
  useDebouncedCallback,
  useDebouncedValue,
  useDelayedFlag,
  useThrottledCallback,
  useThrottledValue,
} from 'tickloom';
import { describe, expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

describe.each([
  ['useDebouncedCallback', useDebouncedCallback],
  ['useThrottledCallback', useThrottledCallback],
] as const)('%s', (name, usePaced) => {
  function pacing(options = {}) {
    const stage = createStage();
    const useSubject = ({ tag = '', wait = 100 }: any = {}) =>
      usePaced((text: string) => stage.note(tag + text), wait, { leading: false, ...options });
    return { ...stage, ...stage.mount(useSubject) };
  }

  test('it is stable, calls the latest function, and causes no render', async () => {
    const { result, update, clock, log } = pacing();
    const first = result.current;
    first('a');
    update({ tag: 'new ' });
    const { renders } = result;
    await clock.advance(500);
    expect([log, result.current === first, result.renders]).toEqual([['new a@100'], true, renders]);
  });

  test('a new wait applies to the waiting call, and a bad one loses nothing', async () => {
    const { result, update, clock, log, errors } = pacing();
    result.current('a');
    await clock.advance(20);
    update({ wait: 50 });
    update({ wait: 'soon' });
    await clock.advance(480);
    result.current('b');
    await clock.advance(500);
    expect([log, errors]).toEqual([['a@50', 'b@550'], [expect.stringMatching(`^${name}: wait must be`)]]);
  });

  test('unmounting drops the waiting call, and later ones', async () => {
    const { result, unmount, clock, log } = pacing();
    result.current('a');
    unmount();
    result.current('b');
    await clock.advance(500);
    expect(log).toEqual([]);
  });

  test('with flushOnExit it calls when the page is hidden or left, and on unmount, once each', async () => {
    const { result, unmount, clock, log } = pacing({ flushOnExit: true });
    result.current('hidden');
    clock.hidden = true;
    clock.hidden = false;
    result.current('left');
    dispatchEvent(new Event('pagehide'));
    result.current('unmounted');
    unmount();
    dispatchEvent(new Event('pagehide'));
    await clock.advance(500);
    expect(log).toEqual(['hidden@0', 'left@0', 'unmounted@0']);
  });

  test.each([true, false])(
    'an unmount with the provider loses no flush, by flushOnExit (%s) or in a cleanup',
    (flushOnExit) => {
      const { clock, log, note } = createStage();
      function Editor() {
        const save = usePaced(note, 100, { leading: false, flushOnExit });
        useLayoutEffect(() => save('edit'), [save]);
        useEffect(() => (flushOnExit ? undefined : save.flush), [save]);
        return null;
      }
      const { unmount } = render(
        <TimerProvider clock={clock}>
          <Editor />
        </TimerProvider>,
      );
      expect(log).toEqual([]);
      unmount();
      expect(log).toEqual(['edit@0']);
    },
  );

  test('it waits out a pause of its provider, unless it is on real time', async () => {
    const { mount, clock, log, note, scheduler } = createStage();
    const { result } = mount(() =>
      [false, true].map((realTime) => usePaced(() => note(realTime), 100, { leading: false, realTime })),
    );
    scheduler().pause();
    for (const paced of result.current) paced();
    await clock.advance(500);
    scheduler().resume();
    await clock.advance(500);
    expect(log).toEqual(['true@100', 'false@600']);
  });
});

/** Gives each value for 40 ms, and logs what the hook shows. */
async function follow(useIt: (value: any) => unknown, [first, ...values]: unknown[]) {
  const { mount, clock, log, note } = createStage();
  const { update } = mount(function useSubject(value) {
    const shown = useIt(value);
    useEffect(() => note(shown), [shown]);
  }, first);
  log.splice(0, log.length - 1);
  for (const value of values) {
    update(value);
    await clock.advance(40);
  }
  await clock.advance(2000);
  return log;
}

test('a debounced value is the first at once, and then each that has held', async () => {
  expect(await follow((value) => useDebouncedValue(value, 100), [...'abcccde'])).toEqual(['a@0', 'c@140', 'e@300']);
  expect(await follow((value) => useDebouncedValue(value, 100), [...'aba'])).toEqual(['a@0']);
});

test('a throttled value changes at once, and then once in each wait', async () => {
  expect(await follow((value) => useThrottledValue(value, 100), [...'abcde'])).toEqual([
    'a@0',
    'b@0',
    'd@100',
    'e@200',
  ]);
});

test('a value that is a function is given back, not called', async () => {
  const { mount, clock } = createStage();
  const { result, update } = mount((value: () => number) => useDebouncedValue(value, 100), Math.random);
  update(Date.now);
  await act(() => clock.advance(100));
  expect(result.current).toBe(Date.now);
});

test.each([
  [7, ['false@0']],
  [8, ['false@0', 'true@300', 'false@800']],
  [30, ['false@0', 'true@300', 'false@1200']],
])('a delayed flag that is on for %d × 40 ms shows %j', async (turns, expected) => {
  expect(await follow((on) => useDelayedFlag(on), [false, ...Array(turns).fill(true), false])).toEqual(expected);
});

test('a delayed flag that turns on again while it is held does not blink', async () => {
  const values = [false, true, true, false, true, true, true, true, false];
  const log = await follow((on) => useDelayedFlag(on, { delay: 50, minDuration: 100 }), values);
  expect(log).toEqual(['false@0', 'true@50', 'false@280']);
});
