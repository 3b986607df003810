import { createElement, type ForwardedRef, type HTMLAttributes, type ReactNode, useState } from 'react';
import { checkChoice } from '../../core/inner.js';
import { useBeforePaint } from '../../react/lifecycle/effects.js';
import type { Picture, Size } from '../picture/picture.js';
import { isAbsentBuff, type TimerSource, useWidgetProps } from '../picture/source.js';
import { useWidget, type Widget } from '../picture/use-widget.js';
import { GaugeLabel, GaugeLabelContext, plainFigure } from './gauge-label.js';
import { steppedProgress } from './motion.js';
import { isRunSpan, wholeRun } from './whole-run.js';

/** Props of `<TimerRing>`, `<TimerSweep>` and `<TimerBar>`. Other DOM props go to the root. */
export interface GaugeProps extends HTMLAttributes<HTMLSpanElement> {
  timer: TimerSource | null | undefined;
  /** `'drain'` draws the time left, and `'fill'` the time served. Default: `'drain'`. */
  direction?: 'drain' | 'fill';
  /** `'run'` draws all the periods of a counted repeat as one, with a mark for each. Default: `'period'`. */
  span?: 'period' | 'run';
}

export interface GaugeShape {
  caller: string;
  name: string;
  /** The length, in device pixels, of the path along which the shape's edge moves. */
  pathOf(size: Size): number;
  /** The width, in device pixels, that a time must fit into. Without it, the time is left as it is. */
  roomOf?(size: Size): number;
  /** For a shape that is not drawn from `--tickloom-progress`: what to write instead. */
  draw?(progress: number, direction: GaugeProps['direction']): Partial<Picture>;
}

interface Gauge extends Omit<Widget<HTMLSpanElement>, 'root'> {
  root: HTMLAttributes<HTMLSpanElement>;
  marks: ReactNode;
  /** The children. */
  content: ReactNode;
}

/** Out of view, a gauge keeps its `aria-valuenow` right, and its shape roughly so. */
const PERCENT_STEPS = 100;
const UNSEEN_STEPS = 4;

/** What the widgets that draw progress as a shape share. */
export function useGauge(
  { caller, name, pathOf, roomOf, draw }: GaugeShape,
  { timer, direction: ownDirection, span, className, style, children, ...rest }: GaugeProps,
  ref: ForwardedRef<HTMLSpanElement>,
): Gauge {
  const { source, isRun, direction } = useWidgetProps(caller, timer, (check) => ({
    isRun: check(() => isRunSpan(caller, span)),
    direction: check(() => checkChoice(caller, 'direction', ['drain', 'fill'] as const, ownDirection)) ?? 'drain',
  }));
  const [label] = useState(() => new GaugeLabel());
  const { root, shape, first } = useWidget({
    name,
    source,
    ref,
    className,
    style,
    measures: true,
    mayLag: true,
    draw(size) {
      const run = isRun ? wholeRun(source) : undefined;
      const { progress, changesIn } = steppedProgress(run ?? source, size.isUnseen ? PERCENT_STEPS : pathOf(size));
      const stepped = size.isUnseen ? Math.floor(progress * UNSEEN_STEPS) / UNSEEN_STEPS : progress;
      const drawn = isAbsentBuff(source) && direction === 'drain' ? 1 : stepped;
      const attributes = { 'aria-valuenow': String(rest['aria-valuenow'] ?? Math.round(progress * 100)) };
      return {
        progress: drawn,
        changesIn,
        attributes,
        periods: isRun ? (run?.periods ?? 1) : undefined,
        ...draw?.(drawn, direction),
      };
    },
    onPaint: (_root, _picture, size) => label.setRoom((roomOf?.(size) ?? 0) / size.density),
  });
  useBeforePaint(() => label.commit(root.ref.current, plainFigure(children), rest['aria-valuetext']));
  const props = {
    role: 'progressbar',
    'aria-label': rest['aria-labelledby'] ? undefined : (source?.label ?? 'Timer'),
    'aria-valuemin': 0,
    'aria-valuemax': 100,
    ...rest,
    ...root,
    'data-direction': direction,
  };
  return {
    root: props,
    shape,
    first,
    marks: isRun && createElement('span', { 'data-part': 'marks' }),
    content: children == null ? null : createElement(GaugeLabelContext.Provider, { value: label }, children),
  };
}

/** The steps of a sweep's edge: a pixel each, around the box. */
export function perimeter({ width, height, isUnseen }: Size): number {
  return isUnseen ? UNSEEN_STEPS : 2 * (width + height);
}
