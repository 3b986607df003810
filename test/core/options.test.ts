import * as core from 'tickloom/core';
import { afterEach, expect, test, vi } from 'vitest';
import { createWorld } from '../support/world.ts';

afterEach(() => void vi.restoreAllMocks());

const { scheduler, clock } = createWorld();
const nothing = () => {};

const CALLS: Record<string, (options: any) => unknown> = {
  createScheduler: (options) => core.createScheduler(options),
  createManualClock: (options) => core.createManualClock(options),
  scope: (options) => scheduler.scope(options),
  timeout: (options) => scheduler.timeout(nothing, 5, options),
  repeat: (options) => scheduler.repeat(nothing, 5, options),
  frames: (options) => scheduler.frames(nothing, 5, options),
  everyFrame: (options) => scheduler.everyFrame(nothing, options),
  wait: (options) => scheduler.wait(5, options),
  waitFrames: (options) => scheduler.waitFrames(5, options),
  waitFor: (options) => scheduler.waitFor(() => true, options),
  createBuff: (options) => core.createBuff(scheduler, 5, options),
  apply: (options) => core.createBuff(scheduler, 5).apply(options),
  createCooldown: (options) => core.createCooldown(scheduler, 5, options),
  trigger: (options) => core.createCooldown(scheduler, 5).trigger(options),
  createSequence: (options) => core.createSequence(scheduler, [], options),
  seek: (options) => core.createSequence(scheduler).seek(0, options),
  createTween: (options) => core.createTween(scheduler, 0, options),
  to: (options) => core.createTween(scheduler, 0).to(1, options),
  createSchedule: (options) => core.createSchedule(scheduler, nothing, { every: 5 }, options),
  startRoutine: (options) => core.startRoutine(scheduler, async () => {}, options),
  createDebounced: (options) => core.createDebounced(scheduler, nothing, 5, options),
  createThrottled: (options) => core.createThrottled(scheduler, nothing, 5, options),
  createFixedStep: (options) => core.createFixedStep(scheduler, 5, options),
  createWorkerPool: (options) => core.createWorkerPool(nothing as any, options),
  emitAfter: (options) => core.createMessageBus(scheduler).emitAfter(5, 'type', 0, options),
  restoreTimers: (options) => core.restoreTimers({}, core.saveTimers({}), options),
};

test.each(Object.entries(CALLS))(
  '%s warns once of an option that it does not know, and refuses a number',
  (name, call) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(nothing);
    call({ lable: 'typo' });
    call({ lable: 'again' });
    expect(warn.mock.calls).toEqual([[expect.stringContaining(`${name}: it has no option "lable"`)]]);
    expect(() => call(2)).toThrow(`${name}: options must be an object, got 2`);
  },
);

test('a Map is refused where it would pass for an empty record', () => {
  const timers: any = new Map([['fuse', scheduler.timeout(nothing, 5)]]);
  expect(() => core.saveTimers(timers)).toThrow(/^saveTimers: sources must be a plain object.*Object.fromEntries/);
  expect(() => core.restoreTimers(timers, core.saveTimers({}))).toThrow(
    /^restoreTimers: targets must be a plain object/,
  );
});

test('a signal cancels a sequence, a buff, a tween and a debounce, for good', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const sequence = core.createSequence(scheduler, [{ at: 50 }], { signal });
  const buff = core.createBuff(scheduler, 50, { signal });
  const tween = core.createTween(scheduler, 0, { signal });
  const called = vi.fn();
  const debounced = core.createDebounced(scheduler, called, 50, { signal });
  const startAll = () => (sequence.start(), buff.apply(), debounced(), tween.to(1));
  const first = startAll();
  controller.abort();
  const second = startAll();
  clock.advance(100);
  expect([sequence.status, buff.status, await first, await second, called.mock.calls]).toEqual([
    'idle',
    'idle',
    false,
    false,
    [],
  ]);
});
