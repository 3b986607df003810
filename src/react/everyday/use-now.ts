import type { DateInput, Duration } from '../../core/index.js';
import { checkOptions, DEV, readFinitePeriod } from '../../core/inner.js';
import { useWallView, type WallView } from './wall-store.js';

/** Options of `useNow`. */
export interface NowOptions {
  /** When the server rendered the page. It stands for the present there, and while hydrating. */
  renderedAt?: DateInput;
}

const CALLER = 'useNow';
const HOUR = 3_600_000;

const offsetAt = (time: number): number => new Date(time).getTimezoneOffset() * 60_000;

/** A server and its visitor have different zones, and must show the same, so those two round in UTC. */
function roundedDown(unit: number): WallView<number> {
  return (now, onServer) => {
    const offset = onServer ? 0 : offsetAt(now);
    const start = Math.floor((now - offset) / unit) * unit + offset;
    if (onServer || unit <= HOUR) return [start, start + unit];
    // Summer time may begin or end within a long unit.
    const [first, next] = [start, start + unit].map((time) => time + offsetAt(time) - offset) as [number, number];
    return [Math.min(first, now), next > now ? next : start + unit];
  };
}

/**
 * Gives the wall time in epoch milliseconds, rounded down to `resolution` (default: 1 s) in local time, and renders when that changes.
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
