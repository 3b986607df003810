import { useCallback, useRef } from 'react';
import type { Span } from '../../core/timed/span.js';
import { useNearestScope } from '../context.js';
import { useBeforePaint, useLatest } from '../lifecycle/effects.js';
import { type Paint, Painter } from './painter.js';

/**
 * Paints `source` after each commit of the component, and whenever its picture changes, with no render.
 * Gives a stable function that asks for one more paint.
 */
export function usePainter(
  source: Span | undefined,
  paint: Paint,
  mayLag = false,
  target?: { readonly current: Element | null },
): () => void {
  const nearest = useNearestScope();
  const latest = useLatest(paint);
  const painter = useRef<Painter | undefined>(undefined);
  useBeforePaint(() => {
    painter.current = new Painter(source?.scope ?? nearest, source, () => latest.current(), mayLag, target);
    return () => {
      painter.current?.stop();
      painter.current = undefined;
    };
  }, [nearest, source, latest, mayLag, target]);
  const repaint = useCallback(() => painter.current?.request(), []);
  useBeforePaint(repaint);
  return repaint;
}
