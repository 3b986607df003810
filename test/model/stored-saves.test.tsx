import { renderHook } from '@testing-library/react';
import fc from 'fast-check';
import type { ReactNode } from 'react';
import { saveTimer, TimerProvider, usePersistedTimer, useTimeout } from 'tickloom';
import { expect, test, vi } from 'vitest';
import { createWorld, START } from '../support/world.ts';
import { damaged, saveOracle, saves } from './oracles/save.ts';
import { withSlips } from './oracles/slips.ts';

const MAX_SAVE_LENGTH = 65_536;

/** Mounts a timeout of 500 ms over this stored text. */
function load(text: string) {
  const { scheduler, errors } = createWorld();
  const storage = { getItem: () => text, setItem: (_: string, next: string) => void (text = next) };
  const wrapper = ({ children }: { children: ReactNode }) => (
    <TimerProvider scheduler={scheduler}>{children}</TimerProvider>
  );
  const { result, unmount } = renderHook(
    () => {
      const timer = useTimeout(() => {}, 500);
      return { timer, ...usePersistedTimer(timer, 'key', { storage }) };
    },
    { wrapper },
  );
  const { timer, restored } = result.current;
  const outcome = {
    status: timer.status,
    remaining: timer.remaining,
    errors: errors.map(({ error }) => String(error)),
  };
  expect(restored).toBe(true);
  unmount();
  return outcome;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const refused = (message: RegExp) => ({ status: 'running', remaining: 500, errors: [expect.stringMatching(message)] });

test('stored text restores the timer, or is reported once while the timer works on', () => {
  const texts = withSlips(damaged(saves('timeout', START)).map((save) => JSON.stringify(save) ?? ''));
  const outcomes = new Set<boolean>();
  const property = fc.property(texts, (text) => {
    const expected = saveOracle(parse(text), 'timeout', START);
    const sound = expected && {
      status: expected.status,
      remaining: expected.remaining ?? expect.any(Number),
      errors: [],
    };
    expect(load(text)).toEqual(sound ?? refused(/^(Type|Range)Error: (usePersistedTimer|restoreTimer): .+ must be /));
    outcomes.add(!expected);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(outcomes.size).toBe(2);
});

test('a stored save is read up to the limit, and a longer one is refused unread', () => {
  const text = JSON.stringify(saveTimer(createWorld().scheduler.timeout(() => {}, 300)));
  expect(load(text.padEnd(MAX_SAVE_LENGTH))).toEqual({ status: 'running', remaining: 300, errors: [] });

  const parseJson = vi.spyOn(JSON, 'parse');
  expect(load(text.padEnd(MAX_SAVE_LENGTH + 1))).toEqual(refused(/at most 65536 characters/));
  expect(parseJson.mock.calls.map(([read]) => read.length)).not.toContain(MAX_SAVE_LENGTH + 1);
});
