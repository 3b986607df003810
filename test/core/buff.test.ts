import { type BuffOptions, createBuff, restoreTimer, saveTimer } from 'tickloom/core';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';
import saves from './fixtures/saves-v2.json';

function poison(options?: BuffOptions) {
  const world = createWorld();
  const callbacks = { tick: 100, onTick: world.note, onEnd: world.noter('end') };
  return { ...world, buff: createBuff(world.scheduler, 300, { maxStacks: 3, ...callbacks, ...options }) };
}

test('it is idle until applied, ticks from one tick after that, and ends after the tick that falls on its end', () => {
  const { clock, log, buff } = poison();
  clock.advance(50);
  expect(buff).toMatchObject({ status: 'idle', stacks: 0, remaining: 300 });
  buff.apply();
  clock.advance(1000);
  expect([log, buff.status, buff.stacks]).toEqual([['1@150', '1@250', '1@350', 'end@350'], 'done', 0]);
});

test('a refresh adds stacks up to the most, and keeps the beat of the ticks', () => {
  const { clock, log, buff } = poison();
  buff.apply();
  clock.advance(130);
  buff.apply({ stacks: 5 });
  clock.advance(1000);
  expect(log).toEqual(['1@100', '3@200', '3@300', '3@400', 'end@430']);
});

test.each([
  [0, 100, 300],
  [0.3, 100, 390],
  [0.3, 250, 350],
])('with a carry of %d, a refresh after %d leaves %d', (carry, after, remaining) => {
  const { clock, buff } = poison({ carry });
  buff.apply();
  clock.advance(after);
  buff.apply();
  expect(buff).toMatchObject({ remaining, progress: 0 });
});

test('no tick is lost in a gap, even to a refresh that comes first in its wake, and none is added', () => {
  const { scheduler, clock, log, buff } = poison();
  scheduler.timeout(() => buff.apply({ duration: 50 }), 1);
  buff.apply();
  clock.step(10_000);
  clock.advance(1000);
  expect(log).toEqual(['2@10000', '2@10000', '2@10000', 'end@10050']);
});

test('removing takes stacks, and with the last makes it idle in silence', () => {
  const { clock, log, buff } = poison();
  buff.apply({ stacks: 3 });
  buff.remove(2);
  clock.advance(100);
  buff.remove();
  clock.advance(1000);
  expect([log, buff.status]).toEqual([['1@100'], 'idle']);
});

test('it is saved as the fixture has it, and opens with its stacks and its beat', () => {
  const first = poison();
  first.buff.apply({ stacks: 2 });
  first.clock.advance(130);
  expect(JSON.parse(JSON.stringify(saveTimer(first.buff)))).toEqual(saves.buff);
  const { clock, log, buff } = poison();
  clock.wallTime += 230;
  restoreTimer(buff, saves.buff);
  clock.advance(1000);
  expect(log).toEqual(['2@0', '2@70', 'end@70']);
  expect(() => restoreTimer(buff, { ...saves.buff, stacks: 0 })).toThrow('saved.stacks must be a positive integer');
});

test('bad values are errors, and change nothing', () => {
  const { buff } = poison();
  buff.apply();
  expect(() => buff.apply({ stacks: 1.5 })).toThrow('apply: stacks must be a positive integer, got 1.5');
  expect(() => buff.apply({ duration: 'soon' as any })).toThrow('apply: duration must be a duration');
  expect(() => buff.remove(0)).toThrow('remove: stacks must be');
  expect(buff).toMatchObject({ stacks: 1, remaining: 300 });
  for (const [option, value] of Object.entries({ carry: -1, maxStacks: 0, tick: 0 })) {
    expect(() => poison({ [option]: value })).toThrow(`createBuff: ${option} must be`);
  }
  expect(() => poison({ tick: undefined })).toThrow('createBuff: tick must be a duration when there is an onTick');
});
