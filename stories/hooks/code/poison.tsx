import { type ReactElement, useState } from 'react';
import { BuffIcon, type Duration, useBuff } from 'tickloom';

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
    onTick: (stacks) => setDamage((total) => total + 2 * stacks),
  });
  return (
    <>
      <BuffIcon timer={poison} />
      <output>{damage} damage</output>
      <div>
        <button onClick={() => poison.apply()}>Poison</button>
        <button onClick={() => poison.remove()}>Cure</button>
      </div>
    </>
  );
}
