import type { ReactElement } from 'react';
import { type Duration, TimerBar, useTimeout, useTimerState } from 'tickloom';
import 'tickloom/styles.css';

interface CastBarProps {
  castTime: Duration;
  direction: 'drain' | 'fill';
  paused: boolean;
}

export function CastBar({ castTime, direction, paused }: CastBarProps): ReactElement {
  const cast = useTimeout(() => {}, castTime, { paused });
  const { status } = useTimerState(cast);
  const isCasting = status === 'running' || status === 'paused';
  return (
    <>
      <TimerBar timer={cast} direction={direction} aria-label="Casting" style={{ width: '100%' }} />
      <button onClick={() => cast.restart()}>Cast</button>
      <button aria-disabled={!isCasting} onClick={() => cast.extend('1s')}>
        Push back
      </button>
      <button aria-disabled={!isCasting} onClick={cast.cancel}>
        Interrupt
      </button>
    </>
  );
}
