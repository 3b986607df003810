import { type ReactElement, useState } from 'react';
import { type Duration, TimerText, useSchedule } from 'tickloom';
import 'tickloom/styles.css';

const SPINS_A_DAY = 3;

const nextMidnight = (after: Date): number => new Date(after).setHours(24, 0, 0, 0);

interface DailySpinsProps {
  /** A shorter day, to try it out. Without it, the spins come back at local midnight. */
  every?: Duration;
}

export function DailySpins({ every }: DailySpinsProps): ReactElement {
  const [spins, setSpins] = useState(SPINS_A_DAY);
  const reset = useSchedule(() => setSpins(SPINS_A_DAY), every ? { every } : nextMidnight, { label: 'reset' });
  return (
    <>
      <output>Free spins: {spins}</output>
      <p>
        The next day begins in <TimerText timer={reset} format="long" locale="en" />.
      </p>
      <button aria-disabled={spins === 0} onClick={() => setSpins(Math.max(0, spins - 1))}>
        Spin
      </button>
    </>
  );
}
