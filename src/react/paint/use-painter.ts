import { useCallback, useRef } from 'react';
import type { Span } from '../../core/inner.js';
import { useNearestScope } from '../context.js';
import { useBeforePaint, useLatest } from '../lifecycle/effects.js';
import { type Paint, Painter, type Surface } from './painter.js';

/**
 * Paints `source` after each commit of the component, and whenever its picture changes, with no render.
 * Gives a stable function that asks for one more paint.
 */
export function usePainter(source: Span | undefined, paint: Paint, surface?: Surface): () => void {
  const nearest = useNearestScope();
  const latest = useLatest(paint);
  const painter = useRef<Painter | undefined>(undefined);
  useBeforePaint(() => {
    painter.current = new Painter(source?.scope ?? nearest, source, () => latest.current(), surface);
    return () => {
      painter.current?.stop();
      painter.current = undefined;
    };
  }, [nearest, source, latest, surface]);
  const repaint = useCallback(() => painter.current?.request(), []);
  useBeforePaint(repaint);
  return repaint;
}
