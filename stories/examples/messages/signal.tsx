import { type CSSProperties, type ReactElement, useRef } from 'react';
import { type Timer, TimerText, useTimerPaint } from 'tickloom';
import 'tickloom/styles.css';

interface SignalProps {
  timer: Timer;
  text: string;
  row: number;
  homeward: boolean;
  onCancel: () => void;
}

/** A message on its way. It is an ordinary timer, so it can be drawn, and called back. */
export function Signal({ timer, text, row, homeward, onCancel }: SignalProps): ReactElement {
  const element = useRef<HTMLButtonElement>(null);
  useTimerPaint(timer, ({ progress }) => {
    element.current?.style.setProperty('--way', String(homeward ? 1 - progress : progress));
  });
  return (
    <button
      ref={element}
      className="radio-signal"
      data-homeward={homeward}
      title="Cancel this message"
      style={{ '--row': row } as CSSProperties}
      onClick={onCancel}
    >
      {text} <TimerText timer={timer} format="compact" />
    </button>
  );
}
