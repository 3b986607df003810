import { type ReactElement, useRef } from 'react';
import { type Timer, TimerText, useTimerPaint, useTimerState } from 'tickloom';

interface SignalProps {
  timer: Timer;
  text: string;
  homeward: boolean;
}

/** A message on its way. It is an ordinary timer, so it can be drawn, and called back. */
export function Signal({ timer, text, homeward }: SignalProps): ReactElement | null {
  const element = useRef<HTMLButtonElement>(null);
  const { status } = useTimerState(timer);
  useTimerPaint(timer, ({ progress }) => {
    element.current?.style.setProperty('--way', String(homeward ? 1 - progress : progress));
  });
  if (status !== 'running') return null;
  return (
    <button
      ref={element}
      className="radio-signal"
      data-homeward={homeward}
      title="Cancel this message"
      onClick={timer.cancel}
    >
      {text} <TimerText timer={timer} format="compact" />
    </button>
  );
}
