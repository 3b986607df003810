import { type ReactElement, useState } from 'react';
import { BuffIcon, type Duration, useBuff, useTimerState } from 'tickloom';
import 'tickloom/styles.css';

interface PoisonProps {
  duration: Duration;
  tick: Duration;
  maxStacks: number;
  /** The share of the duration that a refresh may keep. */
  carry: number;
}

export function Poison({ duration, tick, maxStacks, carry }: PoisonProps): ReactElement {
  const [damage, setDamage] = useState(0);
  const poison = useBuff(duration, {
    maxStacks,
    carry,
    tick,
    label: 'poison',
    onTick: (doses) => setDamage((total) => total + 2 * doses),
  });
  const { stacks } = useTimerState(poison);
  return (
    <>
      <BuffIcon timer={poison} />
      <output>{damage} damage</output>
      <div>
        <button onClick={() => poison.apply()}>Poison</button>
        <button aria-disabled={stacks === 0} onClick={() => poison.remove()}>
          Cure
        </button>
      </div>
    </>
  );
}
