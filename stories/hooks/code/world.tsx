import { type ReactElement, useState } from 'react';
import { TimerProvider, TimerRing, useRepeat } from 'tickloom';
import 'tickloom/styles.css';

interface WorldProps {
  /** The speed of the world, and so of everything in it. */
  worldScale: number;
  /** The speed of the swamp. It multiplies the world's. */
  swampScale: number;
}

export function World({ worldScale, swampScale }: WorldProps): ReactElement {
  const [paused, setPaused] = useState(false);
  return (
    <TimerProvider label="world" timeScale={worldScale} paused={paused}>
      <div>
        <Pulse name="hero" />
        <TimerProvider label="swamp" timeScale={swampScale}>
          <Pulse name="swamp troll" />
        </TimerProvider>
        <TimerProvider label="interface" independent>
          <Pulse name="menu" />
        </TimerProvider>
      </div>
      <button onClick={() => setPaused(!paused)}>{paused ? 'Resume the world' : 'Pause the world'}</button>
    </TimerProvider>
  );
}

/** Beats once a second, in the time of whichever scope it is in. */
function Pulse({ name }: { name: string }): ReactElement {
  const [beats, setBeats] = useState(0);
  const timer = useRepeat(({ count }) => setBeats(count), '1s', { label: name });
  return (
    <figure>
      <TimerRing timer={timer}>{beats}</TimerRing>
      <figcaption>{name}</figcaption>
    </figure>
  );
}
