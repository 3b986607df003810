import type { Timed } from '../../core/types/timer.js';
import { checkType } from '../../core/values/checks.js';
import { useValid } from '../lifecycle/use-valid.js';
import { readTimes, untilCrossing } from '../watch/crossing.js';
import { usePainter } from '../watch/use-painter.js';
import { type ResolutionOptions, useWatched } from './use-timer-state.js';

/**
 * Draws a source straight to the DOM or a canvas, with no render. The latest `paint` runs after each commit, on
 * each change of state, and at the end of each frame in which the source moves; with `resolution`, less often.
 *
 * @example
 * useTimerPaint(timer, ({ progress }) => {
 *   bar.current!.style.scale = `${progress} 1`;
 * });
 */
export function useTimerPaint<Source extends Timed>(
  source: Source | null | undefined,
  paint: (source: Source) => void,
  options?: ResolutionOptions,
): void {
  const watched = useWatched('useTimerPaint', source, options);
  const canPaint = useValid(() => checkType('useTimerPaint', 'paint', 'function', paint));
  usePainter(canPaint && watched?.source, () => {
    if (!canPaint || !watched) return Infinity;
    const delay = watched.resolution ? untilCrossing(readTimes(watched.source), watched.resolution) : 0;
    paint(source!);
    return delay;
  });
}
