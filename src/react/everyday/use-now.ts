import type { DateLike } from '../../core/values/date.js';
import { type Duration, readStep } from '../../core/values/duration.js';
import { useWallView, type WallView } from './wall-store.js';

/** Options of `useNow`. */
export interface NowOptions {
  /** When the server rendered the page. It stands for the present there, and while hydrating. */
  renderedAt?: DateLike;
}

const CALLER = 'useNow';

function roundedDown(unit: number): WallView<number> {
  return (now) => {
    const units = Math.floor(now / unit);
    return [units * unit, (units + 1) * unit];
  };
}

/**
 * Gives the wall time in epoch milliseconds, rounded down to `resolution` (default: 1 s), and renders when that changes.
 * On the server it gives 0 unless it has `renderedAt`.
 *
 * @example
 * const time = new Date(useNow('1m')).toLocaleTimeString();
 */
export function useNow(resolution?: Duration, options?: NowOptions): number {
  const prepare = (): [WallView<number>, number] => {
    const unit = readStep(CALLER, 'resolution', resolution ?? 1000);
    return [roundedDown(unit), unit];
  };
  return useWallView(CALLER, prepare, options?.renderedAt, 0);
}
