import fc from 'fast-check';
import { createCooldown, parseDuration, restoreTimer, saveTimer, type Scheduler } from 'tickloom/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createWorld, START } from '../support/world.ts';
import { dateOracle, dateTexts, temporalOracle } from './oracles/date.ts';
import { durationOracle, durationTexts } from './oracles/duration.ts';
import { damaged, saves, saveOracle } from './oracles/save.ts';
import { withSlips } from './oracles/slips.ts';

const MAX_TEXT_LENGTH = 256;
const MAX_DEPTH = 256;

/** Gives undefined for the library's own error, which names the function, the argument and the value. */
function unlessRefused<Value>(caller: string, argument: string, action: () => Value) {
  try {
    return action();
  } catch (error) {
    const isOurs = new RegExp(`^(Type|Range)Error: ${caller}: ${argument}\\S* must be .+, got .`, 's');
    if (isOurs.test(String(error))) return undefined;
    throw error;
  }
}

/** Checks a property that gives whether its input was accepted, and that both outcomes were common. */
function fuzz<Input>(inputs: fc.Arbitrary<Input>, numRuns: number, check: (input: Input) => boolean) {
  let accepted = 0;
  fc.assert(
    fc.property(inputs, (input) => void (accepted += Number(check(input)))),
    { seed: 1, numRuns },
  );
  expect(accepted / numRuns).toBeGreaterThan(0.15);
  expect(accepted / numRuns).toBeLessThan(0.85);
}

function readDate(until: unknown) {
  const { scheduler } = createWorld();
  const timer = unlessRefused('timeout', 'delay.until', () => scheduler.timeout(() => {}, { until } as never));
  expect(scheduler.size).toBe(timer ? 1 : 0);
  return timer && saveTimer(timer).until;
}

afterEach(() => void vi.unstubAllEnvs());

describe('durations', () => {
  test('text gives the right value or a clear error', () => {
    fuzz(withSlips(durationTexts), 10_000, (text) => {
      const actual = unlessRefused('parseDuration', 'text', () => parseDuration(text));
      const expected = durationOracle(text);
      if (actual && expected && actual !== expected) expect(actual / expected).toBeCloseTo(1, 13);
      else expect(actual).toBe(expected);
      return actual !== undefined;
    });
  });

  test('a value of any type restarts a timer, or is refused and changes nothing', () => {
    const { scheduler, clock } = createWorld();
    const timer = scheduler.timeout(() => {}, 100);
    fuzz(
      fc.oneof(fc.double(), fc.anything({ withBigInt: true, withDate: true, withNullPrototype: true })),
      2000,
      (value) => {
        timer.restart(100);
        clock.step(10);
        const accepted =
          unlessRefused('restart', 'delay', () => (timer.restart((value ?? null) as never), true)) ?? false;
        const expected = typeof value === 'string' ? durationOracle(value) : value;
        expect(accepted).toBe(typeof expected === 'number' && !Number.isNaN(expected));
        expect([timer.status, timer.duration]).toEqual(['running', accepted ? Math.max(0, expected as number) : 100]);
        if (!accepted) expect(timer.elapsed).toBe(10);
        return accepted;
      },
    );
  });
});

describe('dates', () => {
  test.each(['UTC', 'America/St_Johns', 'Asia/Kathmandu'])(
    'text gives the right time or a clear error in %s',
    (zone) => {
      vi.stubEnv('TZ', zone);
      expect(new Date(START).getTimezoneOffset() === 0).toBe(zone === 'UTC');
      fuzz(withSlips(dateTexts), 3000, (text) => {
        const actual = readDate(text);
        expect(actual).toBe(dateOracle(text));
        // Temporal reads some forms that we refuse, and the other way round. What both read must be the same.
        if (actual !== undefined) expect(actual).toBe(temporalOracle(text) ?? actual);
        return actual !== undefined;
      });
    },
  );

  test('a value of any type gives its time or a clear error', () => {
    const values = fc.oneof(
      fc.date(),
      fc.integer(),
      fc.anything({ withBigInt: true, withNullPrototype: true }),
      fc.object({ key: fc.constantFrom('getTime', 'valueOf', 'toJSON'), maxDepth: 0 }),
    );
    fuzz(
      values.filter((value) => typeof value !== 'string' && value !== Infinity),
      2000,
      (value) => {
        const time = value instanceof Date ? value.getTime() : value;
        const actual = readDate(value);
        const isSeconds = typeof value === 'number' && value >= 1e9 && value <= 1e10;
        expect(actual).toBe(isSeconds ? value * 1000 : Number.isFinite(time) ? time : undefined);
        return actual !== undefined;
      },
    );
  });
});

describe('saves', () => {
  const TARGETS = {
    timeout: (scheduler: Scheduler) => scheduler.timeout(() => {}, 500),
    repeat: (scheduler: Scheduler) => scheduler.repeat(() => {}, 500),
    frames: (scheduler: Scheduler) => scheduler.frames(() => {}, 5),
    cooldown(scheduler: Scheduler) {
      const cooldown = createCooldown(scheduler, 500, { maxCharges: 3 });
      cooldown.trigger();
      return cooldown;
    },
  };

  test.each(['timeout', 'repeat', 'frames', 'cooldown'] as const)(
    'a save gives a %s the right state, or a clear error that changes nothing',
    (kind) => {
      fuzz(damaged(saves(kind, START)), 2000, (saved) => {
        const { scheduler, clock, errors } = createWorld();
        const target = TARGETS[kind](scheduler);
        clock.step(100);
        const before = saveTimer(target);
        const listener = vi.fn();
        target.subscribe(listener);

        const result = unlessRefused('restoreTimer', 'saved', () => restoreTimer(target, saved));
        const expected = saveOracle(saved, kind, clock.wallTime);
        expect(result).toEqual(expected && { away: expected.away });
        if (!expected) {
          expect(saveTimer(target)).toEqual(before);
          expect(listener).not.toHaveBeenCalled();
          return false;
        }

        expect(target.status).toBe(expected.status);
        if (expected.remaining !== undefined) expect(target.remaining).toBeCloseTo(expected.remaining, 3);
        clock.step(1000);
        expect([target.duration, target.elapsed, target.remaining, target.progress]).not.toContainEqual(NaN);
        expect(() => restoreTimer(target, JSON.parse(JSON.stringify(saveTimer(target))))).not.toThrow();
        expect(errors).toEqual([]);
        return true;
      });
    },
  );
});

describe('limits', () => {
  test('text is read up to the limit, and longer text is refused unread', () => {
    expect(parseDuration('2s'.padEnd(MAX_TEXT_LENGTH))).toBe(2000);
    expect(readDate('2027-01-01T00:00Z'.padEnd(MAX_TEXT_LENGTH))).toBe(START);
    for (const length of [MAX_TEXT_LENGTH + 1, 10_000_000]) {
      expect(() => parseDuration('2s'.padEnd(length))).toThrow(/at most 256 characters, got .{1,80}$/);
      expect(readDate('2027-01-01T00:00Z'.padEnd(length))).toBeUndefined();
      // Matching this much text by backtracking would never end.
      expect(() => parseDuration(`${'1'.repeat(length)}x`)).toThrow('at most 256 characters');
    }
  });

  test('scopes nest up to the limit, and a deeper one is refused', () => {
    const { scheduler, clock, log, noter } = createWorld();
    let deepest = scheduler;
    for (let depth = 0; depth < MAX_DEPTH; depth++) deepest = deepest.scope();
    expect(() => deepest.scope()).toThrow(new RangeError('scope: depth must be at most 256 nested scopes, got 257'));

    deepest.timeout(noter('deep'), 100);
    scheduler.timeScale = 2;
    expect(scheduler.size).toBe(1);
    clock.advance(100);
    expect(log).toEqual(['deep@50']);
  });
});
