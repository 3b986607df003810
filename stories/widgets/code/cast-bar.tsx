import type { ReactElement } from 'react';
import { type Duration, TimerBar, useTimeout } from 'tickloom';

interface CastBarProps {
  castTime: Duration;
  direction: 'drain' | 'fill';
  paused: boolean;
}

export function CastBar({ castTime, direction, paused }: CastBarProps): ReactElement {
  const cast = useTimeout(() => {}, castTime, { paused });
  return (
    <>
      <TimerBar timer={cast} direction={direction} aria-label="Casting" style={{ width: '100%' }} />
      <button onClick={() => cast.restart()}>Cast</button>
      <button onClick={() => cast.extend('1s')}>Push back</button>
      <button onClick={cast.cancel}>Interrupt</button>
    </>
  );
}
