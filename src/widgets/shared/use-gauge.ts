import type { ForwardedRef, HTMLAttributes } from 'react';
import type { Timed } from '../../core/types/timer.js';
import { steppedProgress } from './motion.js';
import type { Picture, Size } from './picture.js';
import { useSource, useWidget } from './use-widget.js';

/** Props of `<TimerRing>`, `<TimerSweep>` and `<TimerBar>`. Other DOM props go to the root. */
export interface GaugeProps extends HTMLAttributes<HTMLSpanElement> {
  timer: Timed | null | undefined;
  /** `'drain'` draws the time left, and `'fill'` the time served. Default: `'drain'`. */
  direction?: 'drain' | 'fill';
}

export interface GaugeShape {
  caller: string;
  name: string;
  /** The length, in device pixels, of the path along which the shape's edge moves. */
  pathOf(size: Size): number;
  /** For a shape that is not drawn from `--tickloom-progress`: what to write instead. */
  draw?(progress: number, direction: GaugeProps['direction']): Partial<Picture>;
}

/** What the widgets that draw progress as a shape share. Gives their root's props, and the first picture. */
export function useGauge(
  { caller, name, pathOf, draw }: GaugeShape,
  { timer, direction = 'drain', className, style, ...rest }: Omit<GaugeProps, 'children'>,
  ref: ForwardedRef<HTMLSpanElement>,
): { root: HTMLAttributes<HTMLSpanElement>; first: Picture } {
  const source = useSource(caller, timer);
  const { root, first } = useWidget({
    name,
    source,
    ref,
    className,
    style,
    measures: true,
    mayLag: true,
    draw(size) {
      const { progress, changesIn } = steppedProgress(source, pathOf(size));
      const attributes = { 'aria-valuenow': String(Math.round(progress * 100)) };
      return { progress, changesIn, attributes, ...draw?.(progress, direction) };
    },
  });
  const props = {
    role: 'progressbar',
    'aria-label': rest['aria-labelledby'] ? undefined : (source?.label ?? 'Timer'),
    'aria-valuemin': 0,
    'aria-valuemax': 100,
    ...rest,
    ...root,
    'data-direction': direction,
  };
  return { root: props, first };
}

/** The path of a sweep's edge: around the box. */
export function perimeter({ width, height }: Size): number {
  return 2 * (width + height);
}
