import type { DateInput, Duration } from '../../core/index.js';
import { checkOptions, DEV, readFinitePeriod } from '../../core/inner.js';
import { useWallView, type WallView } from './wall-store.js';

/** Options of `useNow`. */
export interface NowOptions {
  /** When the server rendered the page. It stands for the present there, and while hydrating. */
  renderedAt?: DateInput;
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
    if (DEV) checkOptions(CALLER, options, { renderedAt: 'own' });
    const unit = readFinitePeriod(CALLER, 'resolution', resolution ?? 1000);
    return [roundedDown(unit), unit];
  };
  return useWallView(CALLER, prepare, options?.renderedAt, 0);
}
