import { type CSSProperties, type ForwardedRef, type RefObject, useImperativeHandle, useRef, useState } from 'react';
import { attempt, effectiveScale, ErrorFilter, Problem, type Span } from '../../core/inner.js';
import { useNearestScope } from '../../react/context.js';
import { useBeforePaint } from '../../react/lifecycle/effects.js';
import { animationsIn, isWidgetAnimation, scaleAnimation } from '../../react/paint/animation-rates.js';
import type { Paint } from '../../react/paint/painter.js';
import { usePainter } from '../../react/paint/use-painter.js';
import { fittingFontSize } from '../text/fit.js';
import { Placement } from '../viewport/placement.js';
import { looksPaused } from './paused.js';
import { flag, type Picture, type Size } from './picture.js';
import { progressStyle, writePicture } from './write-picture.js';

interface WidgetSetup<Root> {
  /** The widget's own class. */
  name: string;
  source: Span | undefined;
  ref: ForwardedRef<Root>;
  className: string | undefined;
  style: CSSProperties | undefined;
  /** Whether `draw` uses the size. */
  measures: boolean;
  /** Whether the stylesheet gives it an animation, which is then to follow the source's scope. */
  animates?: boolean;
  /** Whether it is only a shape, which may move in larger steps under load. Digits are never late. */
  mayLag?: boolean;
  draw: (size: Size) => Picture;
  /** Called after each picture is written. */
  onPaint?: (root: Root, picture: Picture, size: Size) => void;
}

export interface Widget<Root> {
  /** To spread on the root, after the user's props. */
  root: {
    ref: RefObject<Root | null>;
    className: string;
    style: CSSProperties | undefined;
    suppressHydrationWarning: true;
  };
  /** To spread on the part that the stylesheet draws from `--tickloom-progress`, if there is one. */
  shape: { ref: RefObject<HTMLSpanElement | null>; style: CSSProperties; suppressHydrationWarning: true };
  /** What React renders. It never changes, so React never writes over a later picture. */
  first: Picture;
}

function withStatus(picture: Picture, source: Span | undefined): Picture {
  const attributes = (picture.attributes ??= {});
  attributes['data-status'] = source?.status ?? 'idle';
  attributes['data-paused'] = flag(looksPaused(source));
  return picture;
}

/** What all widgets share: React renders the first picture, and a painter writes each later one with no commit. */
export function useWidget<Root extends HTMLElement>(setup: WidgetSetup<Root>): Widget<Root> {
  const { name, source, ref, className, style, measures, animates, mayLag = false, draw, onPaint } = setup;
  const element = useRef<Root>(null);
  const shape = useRef<HTMLSpanElement>(null);
  const [placement] = useState(() => new Placement(measures, mayLag));
  const last = useRef<Picture | undefined>(undefined);
  const animatedFor = useRef('');
  useImperativeHandle(ref, () => element.current!, []);

  const [errors] = useState(() => new ErrorFilter());
  const scope = useNearestScope();
  const report = ({ error }: Problem): unknown => errors.isNew(error) && (source ?? scope).report(error);

  // A `format` may throw.
  const [drawn] = useState(() => attempt(() => draw(placement.size)));
  const [first] = useState(() => withStatus(drawn instanceof Problem ? { changesIn: Infinity } : drawn, source));
  useBeforePaint(() => void (drawn instanceof Problem && report(drawn)), []);

  const paint: Paint = () => {
    const root = element.current;
    if (root) placement.follow(root);
    const picture = attempt(() => withStatus(draw(placement.size), source));
    // It is tried again at the next change of state, not in every frame.
    if (picture instanceof Problem) return (report(picture), Infinity);
    errors.reset();
    picture.fit = fittingFontSize(picture.parts?.time, placement.size.outerWidth);
    if (root) {
      writePicture(root, shape.current, picture, last.current);
      onPaint?.(root, picture, placement.size);
    }
    last.current = picture;
    // Asking for animations makes the browser work out styles, so it is done only when they may be off speed.
    const scale = animates && source && !source.dated ? effectiveScale(source.scope) : 1;
    const conditions = scale === 1 ? '' : `${scale} ${Object.values(picture.attributes!).join()}`;
    if (conditions !== animatedFor.current) {
      for (const animation of animationsIn(element.current).filter(isWidgetAnimation)) scaleAnimation(animation, scale);
    }
    animatedFor.current = conditions;
    return picture.drawn ? [picture.changesIn, picture.drawn] : picture.changesIn;
  };
  const repaint = usePainter(source, paint, placement);
  useBeforePaint(() => placement.start(repaint), [placement, repaint]);
  // An animation starts afresh, at full speed, when a widget is shown or moved.
  useBeforePaint(() => {
    const root = animates ? element.current : null;
    const rescale = (): void => {
      // At a scale of 1, full speed is right.
      if (!animatedFor.current) return;
      animatedFor.current = '';
      repaint();
    };
    root?.addEventListener('animationstart', rescale);
    return () => root?.removeEventListener('animationstart', rescale);
  }, [animates, repaint]);

  return {
    first,
    shape: { ref: shape, style: progressStyle(first), suppressHydrationWarning: true },
    root: {
      ...first.attributes,
      ref: element,
      className: className ? `${name} ${className}` : name,
      style: first.arc === undefined ? style : { ...progressStyle(first), ...style },
      // A timer that is already running reads differently on the server. The first paint settles it.
      suppressHydrationWarning: true,
    },
  };
}
