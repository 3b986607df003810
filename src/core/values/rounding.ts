/** Two times closer than this, in milliseconds, are the same time. */
export const TOLERANCE = 1e-6;

/** Removes a floating-point error from a time that users read: 999.9999999999999 is 1000. */
export function tidy(time: number): number {
  const whole = Math.round(time);
  return Math.abs(time - whole) < TOLERANCE ? whole || 0 : time;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Walks a grid by compensated addition, so that a million steps of 1000/60 gather no rounding error. */
export class Grid {
  private lost = 0;

  next(from: number, by: number): number {
    // Adding a whole number loses nothing worth keeping.
    if (Number.isInteger(by)) return from + by;
    const step = by - this.lost;
    const to = from + step;
    this.lost = to - from - step;
    return to;
  }
}
