import type { Timed } from '../../core/index.js';
import { checkType } from '../../core/inner.js';
import { useChecked } from '../lifecycle/use-checked.js';
import { readTimes, untilCrossing } from '../paint/crossing.js';
import { usePainter } from '../paint/use-painter.js';
import { readWatched, type ResolutionOptions } from './use-timer-state.js';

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
  const watched = useChecked((check) =>
    check(
      () => (checkType('useTimerPaint', 'paint', 'function', paint), readWatched('useTimerPaint', source, options)),
    ),
  );
  usePainter(watched?.source, () => {
    if (!watched) return Infinity;
    const delay = watched.resolution ? untilCrossing(readTimes(watched.source), watched.resolution) : 0;
    paint(source!);
    return delay;
  });
}
