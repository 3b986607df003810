export const FRAME_MS = 1000 / 60;

/**
 * Whole numbers from `low` to `high`, the same for every contender and every run.
 * @type {(count: number, low: number, high: number) => number[]}
 */
export function seededIntegers(count, low, high) {
  let state = 20_260_101;
  return Array.from({ length: count }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return (low + (state % (high - low + 1))) | 0;
  });
}

/** @type {(values: number[]) => number} */
export function median(values) {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** @type {(what: string, value: number, low: number, high?: number) => void} */
export function assertWithin(what, value, low, high = low) {
  if (value >= low && value <= high) return;
  throw new Error(`${what}: expected ${low === high ? low : `${low} to ${high}`}, got ${value}`);
}
