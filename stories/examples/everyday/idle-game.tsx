import { type ReactElement, useEffect, useState } from 'react';
import { TimerRing, usePersistedTimer, useRepeat } from 'tickloom';
import 'tickloom/styles.css';

const storedGold = (): number => Number(localStorage.getItem('mine-gold'));

export function IdleGame(): ReactElement {
  const [gold, setGold] = useState(storedGold);
  useEffect(() => {
    const followOtherTabs = (): void => setGold(storedGold());
    addEventListener('storage', followOtherTabs);
    return () => removeEventListener('storage', followOtherTabs);
  }, []);

  // After time away there is one call, and `periods` says how many hauls it stands for.
  const mine = useRepeat(({ periods }) => {
    // It adds to what is stored, since another tab may have made the calls until now.
    const total = storedGold() + periods * 5;
    localStorage.setItem('mine-gold', String(total));
    setGold(total);
  }, '2s');
  // Each haul is paid by one tab, however many are open.
  usePersistedTimer(mine, 'mine-timer', { maxAway: '8h', calls: 'one-tab' });

  return (
    <>
      <h2>{gold} gold</h2>
      <TimerRing timer={mine} direction="fill" aria-label="Next haul" />
      <p>5 gold every 2 seconds</p>
    </>
  );
}
