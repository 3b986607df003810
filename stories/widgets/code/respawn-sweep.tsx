import type { ReactElement } from 'react';
import { type Duration, TimerSweep, TimerText, useRepeat } from 'tickloom';
import 'tickloom/styles.css';

interface RespawnSweepProps {
  /** An `<img>` or an `<svg>`. */
  icon: ReactElement;
  period: Duration;
  direction: 'drain' | 'fill';
  paused: boolean;
}

export function RespawnSweep({ icon, period, direction, paused }: RespawnSweepProps): ReactElement {
  const respawn = useRepeat(() => {}, period, { paused });
  return (
    <TimerSweep timer={respawn} direction={direction} aria-label="Time to the next power-up">
      {icon}
      <TimerText timer={respawn} format="compact" />
    </TimerSweep>
  );
}
