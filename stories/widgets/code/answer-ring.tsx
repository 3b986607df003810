import type { ReactElement } from 'react';
import { type Duration, TimerRing, TimerText, useTimeout } from 'tickloom';
import 'tickloom/styles.css';

interface AnswerRingProps {
  duration: Duration;
  direction: 'drain' | 'fill';
  paused: boolean;
}

export function AnswerRing({ duration, direction, paused }: AnswerRingProps): ReactElement {
  const timer = useTimeout(() => {}, duration, { paused });
  return (
    <>
      <TimerRing timer={timer} direction={direction} aria-label="Time to answer">
        <TimerText timer={timer} />
      </TimerRing>
      <button onClick={() => timer.restart()}>Restart</button>
    </>
  );
}
