import { DEV } from './development.js';
import { refuse } from './errors.js';

/** How a tween moves: one of CSS's curves, or a function from the share of time to the share of the way. */
export type Ease = 'linear' | 'ease' | 'ease-in' | 'ease-out' | 'ease-in-out' | ((t: number) => number);

export type Curve = (t: number) => number;

const SAMPLES = 256;

/**
 * CSS's `cubic-bezier(x1, y1, x2, y2)`. Solving it takes several rounds, so that is done once for a table of points, which
 * is then read by interpolation, to within about a ten-thousandth.
 */
function cubicBezier(x1: number, y1: number, x2: number, y2: number): Curve {
  const along = (first: number, second: number, s: number): number =>
    3 * (1 - s) * s * ((1 - s) * first + s * second) + s ** 3;
  const solve = (x: number): number => {
    let s = 0.5;
    for (let step = 0.25; step > 1e-10; step /= 2) s += along(x1, x2, s) < x ? step : -step;
    return x === 0 ? 0 : along(y1, y2, s);
  };
  // One point past the end, so that the end itself has a neighbour.
  const table = Float64Array.from({ length: SAMPLES + 2 }, (_, index) =>
    index < SAMPLES ? solve(index / SAMPLES) : 1,
  );
  return (t) => {
    const index = (t * SAMPLES) | 0;
    return table[index]! + (table[index + 1]! - table[index]!) * (t * SAMPLES - index);
  };
}

const CONTROL_POINTS: Record<string, [number, number, number, number] | undefined> = {
  ease: [0.25, 0.1, 0.25, 1],
  'ease-in': [0.42, 0, 1, 1],
  'ease-out': [0, 0, 0.58, 1],
  'ease-in-out': [0.42, 0, 0.58, 1],
};
const curves = /* @__PURE__ */ new Map<unknown, Curve>([['linear', (t) => t]]);

export function readEase(caller: string, ease: Ease): Curve {
  if (typeof ease === 'function') return ease;
  if (!curves.has(ease) && Object.hasOwn(CONTROL_POINTS, ease)) curves.set(ease, cubicBezier(...CONTROL_POINTS[ease]!));
  const expected = "'linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out' or a function";
  return curves.get(ease) ?? refuse(caller, 'ease', DEV && expected, ease, typeof ease === 'string');
}
