import type { ReactElement } from 'react';
import { type Duration, TimerSweep, TimerText, useRepeat } from 'tickloom';
import 'tickloom/styles.css';
import { BoltIcon } from './icons.tsx';

interface RespawnSweepProps {
  period: Duration;
  direction: 'drain' | 'fill';
  paused: boolean;
}

export function RespawnSweep({ period, direction, paused }: RespawnSweepProps): ReactElement {
  const respawn = useRepeat(() => {}, period, { paused });
  return (
    <TimerSweep timer={respawn} direction={direction} aria-label="Time to the next power-up">
      <BoltIcon />
      <TimerText timer={respawn} format="compact" />
    </TimerSweep>
  );
}
