import { type ReactElement, useState } from 'react';
import { type Duration, type Timer, TimerRing, useTimerScope } from 'tickloom';
import 'tickloom/styles.css';

interface BubblesProps {
  /** How long each new bubble lasts. */
  life: Duration;
}

export function Bubbles({ life }: BubblesProps): ReactElement {
  const scope = useTimerScope();
  const [bubbles, setBubbles] = useState<{ id: number; timer: Timer }[]>([]);

  function blow(): void {
    const id = (bubbles.at(-1)?.id ?? 0) + 1;
    const pop = (): void => setBubbles((all) => all.filter((bubble) => bubble.id !== id));
    setBubbles([...bubbles, { id, timer: scope.timeout(pop, life, { label: 'bubble' }) }]);
  }

  function popAll(): void {
    scope.clear();
    setBubbles([]);
  }

  return (
    <>
      <div style={{ height: 160, overflowY: 'auto' }}>
        {bubbles.map(({ id, timer }) => (
          <TimerRing key={id} timer={timer}>
            {id}
          </TimerRing>
        ))}
      </div>
      <div>
        <button onClick={blow}>Blow a bubble</button>
        <button aria-disabled={bubbles.length === 0} onClick={popAll}>
          Pop them all
        </button>
      </div>
    </>
  );
}
