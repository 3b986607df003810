import { type ReactElement, useRef } from 'react';
import { type Duration, useEveryFrame } from 'tickloom';

interface OrbitProps {
  degreesPerSecond: number;
  /** The most that one frame may count for, however long it took. */
  maxDelta: Duration;
  paused: boolean;
}

export function Orbit({ degreesPerSecond, maxDelta, paused }: OrbitProps): ReactElement {
  const planet = useRef<SVGCircleElement>(null);
  const angle = useRef(0);
  useEveryFrame(
    (delta) => {
      angle.current += (degreesPerSecond * delta) / 1000;
      planet.current?.setAttribute('transform', `rotate(${angle.current % 360})`);
    },
    { maxDelta, paused, label: 'orbit' },
  );
  return (
    <svg viewBox="-50 -50 100 100" height="190" role="img" aria-label="A planet circling a sun">
      <circle r="40" fill="none" stroke="currentColor" strokeOpacity="0.2" strokeWidth="0.6" />
      <circle r="13" fill="#ffb53d" />
      <circle ref={planet} cx="40" r="6" fill="#7079f5" />
    </svg>
  );
}
