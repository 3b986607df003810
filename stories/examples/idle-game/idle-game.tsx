import { type ReactElement, useState } from 'react';
import { TimerProvider, usePersistedGame, useScheduler } from 'tickloom';
import { ColonyView } from './colony-view.tsx';
import { loadColony } from './colony.ts';
import { FocusKeeper } from './focus-keeper.tsx';

/** Only for the button that skips a night: how far this game's wall time is ahead. */
const skipped = (): number => Number(localStorage.getItem('colony-skipped'));

function Visit({ onReturn }: { onReturn: () => void }): ReactElement {
  const { status, game, away, error, takeOver, dispose } = usePersistedGame('colony', loadColony);
  const skipNight = (): void => {
    dispose();
    localStorage.setItem('colony-skipped', String(skipped() + 8 * 3_600_000));
    onReturn();
  };

  if (status === 'failed') return <p role="alert">Your save is safe, but could not be opened. {String(error)}</p>;
  if (status === 'elsewhere') {
    return (
      <>
        <h2>Playing in another tab</h2>
        <button onClick={takeOver}>Play here</button>
      </>
    );
  }
  return (
    <>
      {game ? <ColonyView colony={game} away={away} /> : <h2>Catching up</h2>}
      <button onClick={skipNight}>Go away for 8 hours</button>
    </>
  );
}

export function IdleGame(): ReactElement {
  const outer = useScheduler();
  const [visit, setVisit] = useState(0);
  return (
    <TimerProvider getWallTime={() => outer.wallTime + skipped()}>
      <FocusKeeper>
        <Visit key={visit} onReturn={() => setVisit(visit + 1)} />
      </FocusKeeper>
    </TimerProvider>
  );
}
