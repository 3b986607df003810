import {
  useCountdown,
  useDebouncedCallback,
  useDebouncedValue,
  useDelayedFlag,
  useThrottledCallback,
  useTimeout,
} from 'tickloom';
import { expect, test } from 'vitest';
import { createStage } from '../support/stage.tsx';

function debouncing(flushOnExit: boolean) {
  const stage = createStage();
  const useSubject = ({ name = 'a', resetKey }: any = {}) =>
    useDebouncedCallback((text: string) => stage.note(`${name} ${text}`), 100, { flushOnExit, resetKey });
  return { ...stage, ...stage.mount(useSubject) };
}

test('a waiting call is made when the page is left, with no option', () => {
  const { result, log } = debouncing(false);
  result.current('text');
  dispatchEvent(new Event('pagehide'));
  expect(log).toEqual(['a text@0']);
});

test.each([
  [false, []],
  [true, ['a text@0']],
])('with flushOnExit %s, a new resetKey leads to %j', async (flushOnExit, calls) => {
  const { result, log, update, clock } = debouncing(flushOnExit);
  result.current('text');
  update({ name: 'b', resetKey: 'b' });
  await clock.advance(500);
  expect(log).toEqual(calls);
});

test('with flushOnExit, arguments go to the function of the render that followed them, outlast clear() and come after an unmount', async () => {
  const { result, log, update, clock, scheduler, unmount } = debouncing(true);
  result.current('text');
  update({ name: 'next' });
  update({ name: 'later' });
  scheduler().clear();
  await clock.advance(100);
  unmount();
  result.current('last');
  expect(log).toEqual(['next text@100', 'later last@100']);
});

test('a throttled call in the first render is made', () => {
  const { mount, log, noter } = createStage();
  mount(() => useThrottledCallback(noter('call'), 100)());
  expect(log[0]).toBe('call@0');
});

test('a value that is a new array in each render settles, and neither it nor a spinner is stuck by clear()', async () => {
  const { mount, clock, scheduler } = createStage();
  const { result, update } = mount((tag: string) => [useDebouncedValue([tag], 300), useDelayedFlag(tag === 'b')], 'a');
  update('b');
  scheduler().clear();
  await clock.advance(300);
  expect(result.current).toEqual([['b'], true]);
  const { renders } = result;
  for (let step = 0; step < 10; step++) await clock.advance(300);
  expect(result.renders - renders).toBeLessThanOrEqual(2);
});

test('a date that moves with the clock in each render is reported once, with the cause', async () => {
  const { mount, clock, errors } = createStage();
  mount(() => useCountdown({ until: clock.wallTime + 5000 }));
  for (let step = 0; step < 20; step++) await clock.advance(500);
  expect(errors).toEqual([expect.stringMatching(/^useCountdown: until .* moves with the clock in each render/)]);
});

test('a date that each bid puts off is not', async () => {
  const { mount, clock, errors } = createStage();
  const { update } = mount((until: number) => useTimeout(() => {}, { until }), clock.wallTime + 5000);
  for (let bid = 0; bid < 5; bid++) {
    await clock.advance(1000);
    update(clock.wallTime + 5000);
  }
  expect(errors).toEqual([]);
});

test('a call that is made while the page is being left is not lost', () => {
  const { mount, log, note } = createStage();
  const { result } = mount(() => {
    const save = useDebouncedCallback(note, '1s');
    const retry: () => void = useDebouncedCallback(() => (note('retry'), retry()), '1s');
    return { save, move: useThrottledCallback(save, '1s'), retry };
  });
  addEventListener('pagehide', () => result.current.save('goodbye'), { once: true });
  result.current.move(1);
  result.current.move(2);
  result.current.retry();
  dispatchEvent(new Event('pagehide'));
  result.current.save('after coming back');
  expect(log).toEqual(['1@0', 'retry@0', '2@0', 'goodbye@0']);
});
