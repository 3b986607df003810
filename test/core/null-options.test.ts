import * as core from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';

const noop = () => {};
const TIMER = 'signal label autoStart';
const SCOPE = 'timeScale paused label whenHidden independent realTime';
const after = (handle: any, method: string, options: any) => (handle[method](options), handle);

test.each<[string, string, (scheduler: any, options: any) => any]>([
  ['repeat', `${TIMER} times mode immediate onDone`, (s, options) => s.repeat(noop, 30, options)],
  ['frames', `${TIMER} times`, (s, options) => s.frames(noop, 3, options)],
  ['everyFrame', `${TIMER} maxDelta order`, (s, options) => s.everyFrame(noop, options)],
  ['replace', 'callback delay times keepElapsed', (s, options) => after(s.repeat(noop, 30), 'replace', options)],
  ['scope', SCOPE, (s, options) => s.scope(options).repeat(noop, 30)],
  [
    'a cooldown',
    'maxCharges rate shared onReady label',
    (s, options) => after(core.createCooldown(s, 200, options), 'trigger', { cost: null }),
  ],
  ['configure', 'duration maxCharges', (s, options) => after(core.createCooldown(s, 200), 'configure', options)],
  [
    'a sequence',
    'times onDone label',
    (s, options) => after(core.createSequence(s, [], options).add({ at: 200 }), 'start', undefined),
  ],
  [
    'a step',
    'at label run',
    (s, options) => after(core.createSequence(s).add({ after: 200, ...options }), 'start', undefined),
  ],
  [
    'a buff',
    'maxStacks carry tick onTick onEnd',
    (s, options) => after(core.createBuff(s, 200, options), 'apply', { stacks: null }),
  ],
  ['a tween', 'duration ease onUpdate', (s, options) => after(core.createTween(s, 0, options), 'to', 1)],
  ['a fixed step', 'maxSteps', (s, options) => core.createFixedStep(s, 10, options).scheduler.repeat(noop, 30)],
  [
    'emitAfter',
    'scheduler label signal',
    (s, options) => core.createMessageBus<any>(s).emitAfter(200, 'a', 1, options),
  ],
  [
    'a debounce',
    'leading trailing maxWait label',
    (s, options) => after(core.createDebounced(s, noop, 200, options), 'call', undefined).timer,
  ],
])('null for an option of %s is the same as leaving it out', (_, names, make) => {
  const play = (options: object) => {
    const { scheduler, clock, errors } = createWorld();
    const handle = make(scheduler, options);
    clock.step(100);
    return [handle.status, handle.duration, handle.remaining, handle.count, errors];
  };
  expect(play(Object.fromEntries(names.split(' ').map((name) => [name, null])))).toEqual(play({}));
});
