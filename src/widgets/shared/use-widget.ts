import { type CSSProperties, type ForwardedRef, type RefObject, useImperativeHandle, useRef, useState } from 'react';
import { effectiveScale } from '../../core/runtime/effective-scale.js';
import { checkTimed, type Span } from '../../core/timed/span.js';
import type { Timed } from '../../core/types/timer.js';
import { useBeforePaint } from '../../react/lifecycle/effects.js';
import { useValid } from '../../react/lifecycle/use-valid.js';
import { animationsIn, isWidgetAnimation, scaleAnimation } from '../../react/watch/animation-rates.js';
import type { Paint } from '../../react/watch/painter.js';
import { usePainter } from '../../react/watch/use-painter.js';
import { flag, type Picture, type Size } from './picture.js';
import { watchSize } from './sizes.js';
import { progressStyle, writePicture } from './write-picture.js';

/** Assumed until the browser has measured, and where it cannot. */
const USUAL_SIZE: Size = { width: 48, height: 48 };

export function useSource(caller: string, timer: Timed | null | undefined): Span | undefined {
  return useValid(() => (timer == null ? undefined : checkTimed(caller, 'timer', timer)));
}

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
}

interface Widget<Root> {
  /** To spread on the root, after the user's props. */
  root: { ref: RefObject<Root | null>; className: string; style: CSSProperties; suppressHydrationWarning: true };
  /** What React renders. It never changes, so React never writes over a later picture. */
  first: Picture;
}

function withStatus(picture: Picture, source: Span | undefined): Picture {
  const status = source?.status ?? 'idle';
  // A date goes on while its scope is paused.
  const paused = status === 'paused' || (!!source && !source.dated && source.scope.looksPaused);
  const attributes = (picture.attributes ??= {});
  attributes['data-status'] = status;
  attributes['data-paused'] = flag(paused);
  return picture;
}

/** What all widgets share: React renders the first picture, and a painter writes each later one with no commit. */
export function useWidget<Root extends HTMLElement>(setup: WidgetSetup<Root>): Widget<Root> {
  const { name, source, ref, className, style, measures, animates, mayLag, draw } = setup;
  const element = useRef<Root>(null);
  const size = useRef(USUAL_SIZE);
  const last = useRef<Picture | undefined>(undefined);
  const animatedFor = useRef('');
  useImperativeHandle(ref, () => element.current!, []);

  const [first] = useState(() => {
    try {
      return withStatus(draw(USUAL_SIZE), source);
    } catch {
      // A `format` that throws: the painter meets it too, and reports it.
      return withStatus({ changesIn: Infinity }, source);
    }
  });

  const paint: Paint = () => {
    const picture = withStatus(draw(size.current), source);
    if (element.current) writePicture(element.current, picture, last.current);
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
  const repaint = usePainter(source, paint, mayLag);
  useBeforePaint(() => {
    if (!measures || !element.current) return undefined;
    return watchSize(element.current, (width, height) => {
      size.current = { width, height };
      repaint();
    });
  }, [measures, repaint]);

  return {
    first,
    root: {
      ...first.attributes,
      ref: element,
      className: className ? `${name} ${className}` : name,
      style: { ...progressStyle(first), ...style },
      // A timer that is already running reads differently on the server. The first paint settles it.
      suppressHydrationWarning: true,
    },
  };
}
