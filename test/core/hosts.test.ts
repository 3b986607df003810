import { AsyncLocalStorage } from 'node:async_hooks';
import { createCooldown, createScheduler, createSequence, getDefaultScheduler, startRoutine } from 'tickloom/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorld } from '../support/world.ts';

test('without DOMException, as in React Native, a cancel still aborts signals and routines in silence', async () => {
  vi.stubGlobal('DOMException', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  const { scheduler, clock, log, noter, errors } = createWorld();
  const { signal } = scheduler.timeout(() => {}, 100);
  startRoutine(scheduler, async ({ sleep }) => void (await sleep(100).finally(noter('finally'))));
  await clock.advanceAsync(10);
  scheduler.clear();
  await clock.advanceAsync(10);
  expect([signal.reason.name, log, errors]).toEqual(['AbortError', ['finally@10'], []]);
});

test('a method that is passed on alone, as to onClick, says what to write', () => {
  const { scheduler } = createWorld();
  const controls = ['start', 'restart', 'cancel', 'pause', 'resume'];
  const cases: [any, string, string[]][] = [
    [scheduler.timeout(() => {}, 5), 'handle', controls],
    [scheduler.everyFrame(() => {}), 'handle', controls],
    [createSequence(scheduler), 'handle', controls],
    [startRoutine(scheduler, async () => {}), 'handle', controls],
    [createCooldown(scheduler, 5), 'handle', ['trigger', 'reset', 'dispose']],
    [scheduler, 'scheduler', ['pause', 'resume', 'clear', 'dispose']],
  ];
  for (const [handle, owner, methods] of cases) {
    for (const method of methods) {
      const message = `${method}: this must be its ${owner}: write \`() => ${owner}.${method}()\``;
      // React calls a handler on nothing, and the DOM on its element.
      for (const self of [undefined, new EventTarget()]) expect(() => handle[method].call(self)).toThrow(message);
    }
  }
});

test("with no document, each request's timers run in that request's context", async () => {
  const requests = new AsyncLocalStorage<string>();
  const serve = (name: string, delay: number) =>
    requests.run(
      name,
      () => new Promise((resolve) => createScheduler().timeout(() => resolve(requests.getStore()), delay)),
    );
  expect(await Promise.all([serve('first', 5), serve('second', 20)])).toEqual(['first', 'second']);
});

test('timers fire again after a mocked performance.now() has given no number', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const scheduler = createScheduler();
  const before = scheduler.timeout(() => {}, 100);
  vi.spyOn(performance, 'now').mockReturnValueOnce(undefined as any);
  const during = scheduler.timeout(() => {}, 200);
  vi.advanceTimersByTime(200);
  expect([before.status, during.status, scheduler.now]).toEqual(['done', 'done', 200]);
});

test('the default scheduler is one, until it is disposed', () => {
  const first = getDefaultScheduler();
  expect(getDefaultScheduler()).toBe(first);
  first.dispose();
  const timer = getDefaultScheduler().timeout(() => {}, '1h');
  expect(timer.cancel()).toBe(true);
});
