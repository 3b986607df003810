import { type CSSProperties, type ReactElement, useLayoutEffect, useRef } from 'react';
import { type Timer, TimerText, useTimerPaint } from 'tickloom';
import 'tickloom/styles.css';

interface SignalProps {
  timer: Timer;
  text: string;
  row: number;
  homeward: boolean;
}

/** A message on its way. It is an ordinary timer, so it can be drawn, and called back. */
export function Signal({ timer, text, row, homeward }: SignalProps): ReactElement {
  const element = useRef<HTMLButtonElement>(null);
  useTimerPaint(timer, ({ progress }) => {
    element.current?.style.setProperty('--way', String(homeward ? 1 - progress : progress));
  });
  // When it arrives or is cancelled, its button goes. If that has the focus, the space around it takes over.
  useLayoutEffect(() => {
    const button = element.current!;
    return () => {
      if (button === document.activeElement) button.parentElement?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <button
      ref={element}
      className="radio-signal"
      data-homeward={homeward}
      title="Cancel this message"
      style={{ '--row': row } as CSSProperties}
      onClick={() => timer.cancel()}
    >
      {text} <TimerText timer={timer} format="compact" />
    </button>
  );
}
