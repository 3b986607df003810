import { useCallback, useRef } from 'react';
import type { TimedCore } from '../../core/scheduler/timed.js';
import { useBeforePaint, useLatest } from '../binding/effects.js';
import { type Paint, Painter } from './painter.js';

/**
 * Paints `source` after each commit of the component, and whenever its picture changes, with no render.
 * Gives a stable function that asks for one more paint.
 */
export function usePainter(source: TimedCore | undefined, paint: Paint, mayLag = false): () => void {
  const latest = useLatest(paint);
  const painter = useRef<Painter | undefined>(undefined);
  useBeforePaint(() => {
    painter.current = source && new Painter(source, () => latest.current(), mayLag);
    return () => {
      painter.current?.stop();
      painter.current = undefined;
    };
  }, [source, latest, mayLag]);
  const repaint = useCallback(() => painter.current?.request(), []);
  useBeforePaint(repaint);
  return repaint;
}
