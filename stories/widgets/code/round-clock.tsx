import type { ReactElement } from 'react';
import { type Duration, type TimeFormat, TimerText, useTimeout } from 'tickloom';
import 'tickloom/styles.css';

interface RoundClockProps {
  duration: Duration;
  format: TimeFormat;
  paused: boolean;
}

export function RoundClock({ duration, format, paused }: RoundClockProps): ReactElement {
  const round = useTimeout(() => {}, duration, { paused });
  return (
    <p>
      The round ends in <TimerText timer={round} format={format} announceAt={['1m', '10s', 0]} />
    </p>
  );
}
