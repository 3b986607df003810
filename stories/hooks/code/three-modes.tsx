import { type ReactElement, useState } from 'react';
import { type Duration, type RepeatMode, TimerRing, useRepeat } from 'tickloom';
import 'tickloom/styles.css';

interface ThreeModesProps {
  /** A new period keeps the time served. */
  period: Duration;
}

export function ThreeModes({ period }: ThreeModesProps): ReactElement {
  return (
    <div>
      <Counter mode="coalesce" period={period} />
      <Counter mode="burst" period={period} />
      <Counter mode="gap" period={period} />
    </div>
  );
}

function Counter({ mode, period }: { mode: RepeatMode; period: Duration }): ReactElement {
  const [calls, setCalls] = useState(0);
  const [covered, setCovered] = useState(0);
  const timer = useRepeat(
    ({ periods }) => {
      setCalls((sum) => sum + 1);
      setCovered((sum) => sum + periods);
    },
    period,
    { mode, label: mode },
  );
  return (
    <figure>
      <TimerRing timer={timer} direction="fill">
        {calls}
      </TimerRing>
      <b>{mode}</b>
      <figcaption>
        Calls: {calls}
        <br />
        Periods: {covered}
      </figcaption>
    </figure>
  );
}
