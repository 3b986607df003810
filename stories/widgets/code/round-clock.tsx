import type { ReactElement } from 'react';
import { type Duration, type TimeFormat, TimerText, useTimeout } from 'tickloom';
import 'tickloom/styles.css';

interface RoundClockProps {
  duration: Duration;
  /** The name of a built-in format, or `hundredths` for this sample's own function. */
  format: TimeFormat | 'hundredths';
  /** Such as `de`. Without it, the formats in words use the browser's language. */
  locale?: string;
  paused: boolean;
}

/** A format can be any function of the time left, in milliseconds. */
const hundredths = (remaining: number): string => `${(remaining / 1000).toFixed(2)} s`;

export function RoundClock({ duration, format, locale, paused }: RoundClockProps): ReactElement {
  const round = useTimeout(() => {}, duration, { paused });
  return (
    <p>
      The round ends in{' '}
      <TimerText
        timer={round}
        format={format === 'hundredths' ? hundredths : format}
        locale={locale}
        announceAt={['1m', '10s', 0]}
      />
    </p>
  );
}
