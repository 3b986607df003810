import { type ReactElement, useState } from 'react';
import { type Duration, TimerProvider, TimerRing, useRepeat } from 'tickloom';
import 'tickloom/styles.css';

interface KitchenProps {
  /** The speed of every timer below the provider. */
  timeScale: number;
}

export function Kitchen({ timeScale }: KitchenProps): ReactElement {
  const [paused, setPaused] = useState(false);
  return (
    <TimerProvider paused={paused} timeScale={timeScale}>
      <div>
        <Dish name="toast" every="1.5s" />
        <Dish name="eggs" every="2.5s" />
        <Dish name="coffee" every="4s" />
      </div>
      <button onClick={() => setPaused(!paused)}>{paused ? 'Back to work' : 'Take a break'}</button>
    </TimerProvider>
  );
}

function Dish({ name, every }: { name: string; every: Duration }): ReactElement {
  const [served, setServed] = useState(0);
  const timer = useRepeat(({ count }) => setServed(count), every, { label: name });
  return (
    <figure>
      <TimerRing timer={timer} direction="fill">
        {served}
      </TimerRing>
      <figcaption>{name}</figcaption>
    </figure>
  );
}
