import { act } from '@testing-library/react';
import fc from 'fast-check';
import { createTestClock } from 'tickloom/testing';
import { expect, test, vi } from 'vitest';
import { START } from '../support/world.ts';
import { play, scenes } from './scenes/play.tsx';

const TIME_LIMIT = 300_000;
const HEARD = [
  'timeout',
  'date',
  'repeat',
  'gap',
  'gap done',
  'frames',
  'everyFrame',
  'step',
  'routine',
  'ready',
  'countdown',
  'message',
  'effect wait',
  'effect repeat',
  'text',
];

function onTestClock(strict: boolean) {
  const clock = createTestClock({ frameMs: 100, wallTime: START });
  return { strict, clock, advance: (ms: number) => clock.advance(ms) };
}

test(
  'random mounts, props, Suspense and Activity give the same calls and text in Strict Mode',
  { timeout: TIME_LIMIT },
  async () => {
    const heard = new Set<string>();
    const property = fc.asyncProperty(scenes, async (scene) => {
      const plain = await play(scene, onTestClock(false));
      const strict = await play(scene, onTestClock(true));
      expect(strict).toEqual(plain);
      for (const entry of plain) heard.add(entry.split(':')[0]!);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
    expect(heard).toEqual(new Set(HEARD));
  },
);

test(
  'random scenes leave no timeout or animation frame behind on the frame clock',
  { timeout: TIME_LIMIT },
  async () => {
    vi.useFakeTimers({ now: START });
    let mostHeld = 0;
    const advance = async (ms: number) => {
      mostHeld = Math.max(mostHeld, vi.getTimerCount());
      await act(async () => void vi.advanceTimersByTime(ms));
    };
    const property = fc.asyncProperty(scenes, fc.boolean(), async (scene, strict) => {
      await play(scene, { strict, advance });
      expect(vi.getTimerCount()).toBe(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
    expect(mostHeld).toBeGreaterThan(0);
  },
);
