import { type CSSProperties, type ForwardedRef, type RefObject, useImperativeHandle, useRef, useState } from 'react';
import { guard } from '../../core/scheduler/report.js';
import { checkTimed, DATED, type TimedCore } from '../../core/scheduler/timed.js';
import type { Timed } from '../../core/scheduler/types.js';
import { useBeforePaint } from '../../react/binding/effects.js';
import { useValid } from '../../react/binding/use-valid.js';
import { useNearestScope } from '../../react/context.js';
import { usePainter } from '../../react/watch/use-painter.js';
import { flag, type Picture, type Size } from './picture.js';
import { watchSize } from './sizes.js';
import { progressStyle, writePicture } from './write-picture.js';

/** Assumed until the browser has measured, and where it cannot. */
const USUAL_SIZE: Size = { width: 48, height: 48 };

export function useSource(caller: string, timer: Timed | null | undefined): TimedCore | undefined {
  return useValid(() => (timer == null ? undefined : checkTimed(caller, 'timer', timer)));
}

interface WidgetSetup<Root> {
  /** The widget's own class. */
  name: string;
  source: TimedCore | undefined;
  ref: ForwardedRef<Root>;
  className: string | undefined;
  style: CSSProperties | undefined;
  /** Whether `draw` uses the size. */
  measures: boolean;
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

function withStatus(picture: Picture, source: TimedCore | undefined): Picture {
  const status = source?.status ?? 'idle';
  // A date goes on while its scope is paused.
  const paused = status === 'paused' || (!!source && !(source.state & DATED) && source.scope.paused);
  const attributes = (picture.attributes ??= {});
  attributes['data-status'] = status;
  attributes['data-paused'] = flag(paused);
  return picture;
}

/** What all widgets share: React renders the first picture, and a painter writes each later one with no commit. */
export function useWidget<Root extends HTMLElement>(setup: WidgetSetup<Root>): Widget<Root> {
  const { name, source, ref, className, style, measures, mayLag, draw } = setup;
  const scope = useNearestScope();
  const element = useRef<Root>(null);
  const size = useRef(USUAL_SIZE);
  const last = useRef<Picture | undefined>(undefined);
  useImperativeHandle(ref, () => element.current!, []);

  const [first] = useState(() => {
    try {
      return withStatus(draw(USUAL_SIZE), source);
    } catch {
      // A `format` that throws: the painter meets it too, and reports it.
      return withStatus({ changesIn: Infinity }, source);
    }
  });

  const paint = (): Picture => {
    const picture = withStatus(draw(size.current), source);
    if (element.current) writePicture(element.current, picture, last.current);
    last.current = picture;
    return picture;
  };
  const repaint = usePainter(
    source,
    () => {
      const { changesIn, drawn } = paint();
      return drawn ? [changesIn, drawn] : changesIn;
    },
    mayLag,
  );
  useBeforePaint(() => {
    if (!source) guard(scope, paint, undefined);
  });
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
