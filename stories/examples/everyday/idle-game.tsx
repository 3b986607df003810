import { type ReactElement, useEffect, useState } from 'react';
import { TimerRing, usePersistedTimer, useRepeat } from 'tickloom';

export function IdleGame(): ReactElement {
  const [gold, setGold] = useState(() => Number(localStorage.getItem('mine-gold')));
  useEffect(() => localStorage.setItem('mine-gold', String(gold)), [gold]);

  const [lastHaul, setLastHaul] = useState(0);
  // After time away there is one call, and `periods` says how many hauls it stands for.
  const mine = useRepeat(({ periods }) => {
    setLastHaul(periods * 5);
    setGold((total) => total + periods * 5);
  }, '2s');
  usePersistedTimer(mine, 'mine-timer', { maxAway: '8h' });

  return (
    <>
      <h2>{gold} gold</h2>
      <TimerRing timer={mine} direction="fill" aria-label="Next haul" />
      <p>Last haul: {lastHaul}</p>
    </>
  );
}
