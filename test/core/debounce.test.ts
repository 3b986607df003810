import fc from 'fast-check';
import { createRequire } from 'node:module';
import { createDebounced, createThrottled } from 'tickloom/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createWorld, fail } from '../support/world.ts';

afterEach(() => void vi.useRealTimers());

const gaps = fc.array(fc.oneof(fc.nat(30), fc.nat(150)), { maxLength: 40, size: 'max' });

describe('createDebounced', () => {
  test("makes lodash's calls, at the same times, whether or not its timer is shown", () => {
    // The per-method file reads `Date.now` and `setTimeout` late, and so follows fake timers.
    const lodashDebounce = createRequire(import.meta.url)('lodash/debounce');
    const settings = fc.record(
      { leading: fc.boolean(), trailing: fc.boolean(), over: fc.nat(120) },
      { requiredKeys: [] },
    );
    const actions = fc.array(fc.constantFrom(...Array(10).fill('call'), 'flush', 'cancel'), {
      minLength: 40,
      maxLength: 40,
    });
    let calls = 0;
    const property = fc.property(
      fc.integer({ min: 1, max: 60 }),
      settings,
      gaps,
      actions,
      fc.boolean(),
      (wait, { over, ...edges }, gaps, actions, isShown) => {
        const options = over === undefined ? edges : { ...edges, maxWait: wait + over };
        const play = (debounced: any, advance: (ms: number) => void) => {
          gaps.forEach((gap, id) => {
            advance(gap);
            // Lodash's `flush` leaves its timeout behind, which under `maxWait` can end a later wait early.
            if (actions[id] === 'call' || (actions[id] === 'flush' && over !== undefined)) debounced(id);
            else debounced[actions[id]!]();
          });
          advance(1000);
        };
        const expected: string[] = [];
        vi.useFakeTimers({ now: 0 });
        play(
          lodashDebounce((id: number) => expected.push(`${id}@${Date.now()}`), wait, options),
          vi.advanceTimersByTime,
        );
        vi.useRealTimers();

        const { scheduler, clock, log, note } = createWorld();
        const ours = createDebounced(scheduler, note, wait, options);
        if (isShown) void ours.timer;
        play(ours, clock.advance);
        expect(log).toEqual(expected);
        calls += expected.length;
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
    expect(calls).toBeGreaterThan(10_000);
  });

  test("follows lodash's manual: a maxWait below the wait holds, and a wait of 0 puts off every call", () => {
    const { scheduler, clock, log, note } = createWorld();
    createDebounced(scheduler, note, 100, { maxWait: 30 })('short');
    const atOnce = createDebounced(scheduler, note, 0, { maxWait: 0 });
    atOnce('first');
    atOnce('second');
    expect(log).toEqual([]);
    clock.advance(200);
    expect(log).toEqual(['second@0', 'short@30']);
  });

  test('a leading call is not lost to a wake that is late', () => {
    const { scheduler, clock, log, note } = createWorld();
    const click = createDebounced(scheduler, note, 100, { leading: true, trailing: false });
    scheduler.timeout(() => click('second'), 50);
    click('first');
    clock.step(120);
    expect(log).toEqual(['first@0', 'second@120']);
  });

  test('its timer is the time until the call, even if first read midway', () => {
    const { scheduler, clock } = createWorld();
    const save = createDebounced(scheduler, () => {}, 100, { maxWait: 200 });
    save();
    clock.advance(60);
    save();
    const left = [save.timer.remaining];
    clock.advance(60);
    save();
    left.push(save.timer.remaining);
    clock.advance(80);
    expect([left, save.timer.status, save.isPending()]).toEqual([[100, 80], 'done', false]);
  });
});

describe('createThrottled', () => {
  test('never calls twice within its wait, and with trailing never loses the last call or holds it longer', () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 60 }),
      fc.boolean(),
      fc.boolean(),
      gaps,
      (wait, leading, trailing, gaps) => {
        const { scheduler, clock } = createWorld();
        const calls: { askedAt: number; madeAt: number }[] = [];
        const note = (askedAt: number) => calls.push({ askedAt, madeAt: scheduler.now });
        const throttled = createThrottled(scheduler, note, wait, { leading, trailing });
        for (const gap of [...gaps, 0]) {
          clock.advance(gap);
          throttled(scheduler.now);
        }
        const lastAt = scheduler.now;
        clock.advance(1000);
        calls.forEach(({ askedAt, madeAt }, index) => {
          expect(madeAt - (calls[index - 1]?.madeAt ?? -Infinity)).toBeGreaterThanOrEqual(wait);
          expect(madeAt - askedAt).toBeLessThanOrEqual(trailing ? wait : 0);
        });
        if (trailing) expect(calls.at(-1)!.askedAt).toBe(lastAt);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('calls at once, and then with the latest arguments at the end of each wait', () => {
    const { scheduler, clock, log, note } = createWorld();
    const throttled = createThrottled(scheduler, note, 100);
    for (const name of 'abcde') {
      throttled(name);
      clock.advance(40);
    }
    throttled('f');
    throttled.flush();
    throttled('g');
    clock.advance(500);
    expect(log).toEqual(['a@0', 'c@100', 'e@200', 'f@200', 'g@300']);
  });
});

describe.each([
  ['createDebounced', createDebounced],
  ['createThrottled', createThrottled],
] as const)('%s', (name, create) => {
  test('pauses and scales with its scope', () => {
    const { scheduler, clock, log, note } = createWorld({ timeScale: 2 });
    create(scheduler, note, 100, { leading: false })('call');
    scheduler.pause();
    clock.advance(1000);
    scheduler.resume();
    clock.advance(1000);
    expect(log).toEqual(['call@1050']);
  });

  test('cancel, clear and dispose drop the waiting call', () => {
    const { scheduler, clock, log, note } = createWorld();
    const paced = create(scheduler, note, 100, { leading: false });
    const { flush, cancel, isPending } = paced;
    for (const drop of [cancel, () => scheduler.clear(), () => scheduler.dispose()]) {
      paced('dropped');
      expect(isPending()).toBe(true);
      drop();
      expect(isPending()).toBe(false);
      flush();
      clock.advance(200);
    }
    paced('too late');
    expect([log, isPending()]).toEqual([[], false]);
  });

  test('a call from its own function waits its turn', () => {
    const { scheduler, clock, log, note } = createWorld();
    const paced = create(scheduler, (left: number): unknown => (note(left), left && paced(left - 1)), 100, {
      leading: false,
    });
    paced(2);
    clock.advance(1000);
    expect(log).toEqual(['2@100', '1@200', '0@300']);
  });

  test('a late call that throws or rejects goes to onError, and one made at once throws to its caller', async () => {
    const { scheduler, clock, errors } = createWorld();
    create(scheduler, async () => fail('late'), 100, { leading: false, label: 'save' })();
    await clock.advanceAsync(200);
    expect(errors).toEqual([{ error: new Error('late'), label: 'save' }]);
    expect(create(scheduler, () => fail('at once'), 100, { leading: true })).toThrow('at once');
  });

  test.each<[string, any[]]>([
    ['fn must be a function, got 5', [5, 5]],
    ['wait must be 0 or longer, got -1', [fail, -1]],
    ['leading must be a boolean, got 1', [fail, 5, { leading: 1 }]],
  ])('"%s"', (message, [fn, wait, options]) => {
    expect(() => create(createWorld().scheduler, fn, wait, options)).toThrow(`${name}: ${message}`);
  });
});
