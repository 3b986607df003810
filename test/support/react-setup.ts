import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';

let warnings: unknown[][];

beforeEach(() => {
  Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
  warnings = [];
  vi.spyOn(console, 'error').mockImplementation((...warning) => void warnings.push(warning));
});

// Any warning from React fails the test that caused it.
afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  expect(warnings).toEqual([]);
});
