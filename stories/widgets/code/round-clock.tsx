import type { ReactElement } from 'react';
import { type Duration, type TimeFormat, TimerText, useTimeout } from 'tickloom';
import 'tickloom/styles.css';

interface RoundClockProps {
  duration: Duration;
  format: TimeFormat;
  /** Such as `de`. Without it, the formats in words use the browser's language. */
  locale?: string;
  paused: boolean;
}

export function RoundClock({ duration, format, locale, paused }: RoundClockProps): ReactElement {
  const round = useTimeout(() => {}, duration, { paused });
  return (
    <p>
      The round ends in <TimerText timer={round} format={format} locale={locale} announceAt={['1m', '10s', 0]} />
    </p>
  );
}
