import { type HTMLAttributes, type ReactElement, useRef } from 'react';
import { type Timed, useTimerPaint } from 'tickloom';

/**
 * A box whose `--progress` follows a timer, for the stylesheet to draw from. Unlike a CSS animation, it stops and
 * slows down with the timer's scope.
 */
export function Animated({ timer, ...rest }: { timer: Timed } & HTMLAttributes<HTMLDivElement>): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useTimerPaint(timer, ({ progress }) => box.current?.style.setProperty('--progress', String(progress)));
  return <div ref={box} {...rest} />;
}
