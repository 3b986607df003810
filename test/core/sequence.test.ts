import { createSequence, type SequenceOptions } from 'tickloom/core';
import { describe, expect, test } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

function playing(options?: SequenceOptions) {
  const world = createWorld();
  const steps = ['a', 'b', 'c'].map((label) => ({ after: 100, label, run: world.noter(label) }));
  const sequence = createSequence(world.scheduler, steps, options);
  sequence.start();
  return { ...world, sequence };
}

test('steps run once, in time order, ties as added, none lost in a long frame; it can start again', () => {
  const { scheduler, clock, log, noter } = createWorld();
  const sequence = createSequence(scheduler, [], { onDone: noter('done') });
  [2000, 0, 1000, 1000].forEach((at, index) => sequence.add({ at, run: noter(`step ${index}`) }));
  sequence.start();
  sequence.start();
  clock.step(3000);
  expect(log.splice(0)).toEqual(['step 1@3000', 'step 2@3000', 'step 3@3000', 'step 0@3000', 'done@3000']);
  expect([sequence.status, sequence.index]).toEqual(['done', 0]);
  sequence.start();
  clock.advance(0);
  expect(log).toEqual(['step 1@3000']);
});

test('its fields describe the loop, and a step added meanwhile counts from the next start', () => {
  const { clock, sequence, scheduler } = playing();
  clock.advance(150);
  sequence.add({ after: 700 });
  expect(sequence).toMatchObject({ index: 0, duration: 300, elapsed: 150, remaining: 150, progress: 0.5 });
  expect([scheduler.size, sequence.cancel(), sequence.cancel(), sequence.index, sequence.duration]).toEqual([
    1,
    true,
    false,
    -1,
    1000,
  ]);
});

test('steps take their turn among other timers, as if scheduled at the start', () => {
  const { scheduler, clock, log, noter } = playing();
  scheduler.timeout(noter('timeout'), 200);
  clock.step(1000);
  expect(log).toEqual(['a@1000', 'b@1000', 'timeout@1000', 'c@1000']);
});

test('loops do not drift, and a pause shifts them', () => {
  const { clock, log, sequence } = playing({ times: Infinity });
  for (let frame = 0; frame < 6000; frame++) clock.step(16.7);
  expect([log.length, sequence.elapsed]).toEqual([1002, 0]);
  sequence.pause();
  clock.advance(50);
  sequence.resume();
  clock.advance(100);
  expect(log.at(-1)).toBe('a@100350');
});

test('a wake plays 1,000 loops at most', () => {
  const { clock, log } = playing({ times: 1500 });
  expect(['1d', 0].map((ms: any) => (clock.step(ms), log.length))).toEqual([3000, 4500]);
});

test('a step that throws is reported with its label, and the rest run', () => {
  const { scheduler, clock, log, noter, errors } = createWorld();
  createSequence(scheduler, [
    { at: 0, label: 'bad', run: () => fail() },
    { at: 0, run: noter('next') },
  ]).start();
  clock.step(1);
  expect([log, errors.map(({ label }) => label)]).toEqual([['next@1'], ['bad']]);
});

describe('seek', () => {
  test.each<[string, any, boolean, string[]]>([
    ['forward runs the steps passed at the next wake', 250, false, ['b@150', 'c@200']],
    ['forward and silent skips them', 250, true, ['c@200']],
    ['back arms them again', 50, false, ['a@200', 'b@300', 'c@400']],
    ['to a label runs that step', { label: 'c' }, true, ['c@150']],
    ['past the end stops there', '1h', false, ['b@150', 'c@150']],
  ])('%s', (_, to, silent, expected) => {
    const { clock, log, sequence } = playing();
    clock.advance(150);
    sequence.seek(to, { silent });
    expect(log.splice(0)).toEqual(['a@100']);
    clock.advance(1000);
    expect(log).toEqual(expected);
  });

  test('it does nothing unless live', () => {
    const { clock, log, sequence } = playing();
    sequence.cancel();
    sequence.seek(250);
    clock.advance(1000);
    expect([log, sequence.elapsed]).toEqual([[], 0]);
  });
});

test('bad steps and labels, and an endless loop of no length, are errors', () => {
  const { scheduler, sequence } = playing();
  expect(() => createSequence(scheduler, [{ at: 5 }, { after: 'x' as any }])).toThrow(
    /^createSequence: steps\[1\].after .* got "x"/,
  );
  expect(() => sequence.add({ at: 1, after: 2 } as any)).toThrow('add: steps[3] must be a step with either');
  expect(() => sequence.seek({ label: 'z' })).toThrow(/^seek: to.label .* got "z"/);
  expect(() => createSequence(scheduler, [{ at: 0 }], { times: Infinity })).toThrow(RangeError);
  expect(() => createSequence(scheduler, [], { times: Infinity }).start()).toThrow('start: times must be finite');
  expect(scheduler.size).toBe(1);
});
