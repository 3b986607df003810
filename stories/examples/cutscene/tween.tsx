import { type ReactElement, type ReactNode, useRef } from 'react';
import { type Duration, useTimeout, useTimerPaint } from 'tickloom';

export interface Move {
  from: number;
  to: number;
  duration: Duration;
}

export function still(value: number): Move {
  return { from: value, to: value, duration: 0 };
}

interface TweenProps {
  move: Move;
  className: string;
  children: ReactNode;
}

/** Eases the CSS variable `--value` in scope time. A CSS transition would run on through a pause. */
export function Tween({ move, className, children }: TweenProps): ReactElement {
  const group = useRef<SVGGElement>(null);
  const timer = useTimeout(() => {}, move.duration, { resetKey: move });
  useTimerPaint(timer, ({ progress }) => {
    const eased = (1 - Math.cos(progress * Math.PI)) / 2;
    group.current?.style.setProperty('--value', String(move.from + (move.to - move.from) * eased));
  });
  return (
    <g ref={group} className={className}>
      {children}
    </g>
  );
}
