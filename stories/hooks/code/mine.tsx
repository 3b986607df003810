import { type ReactElement, useSyncExternalStore } from 'react';
import { type Scheduler, TimerBar, usePersistedGame } from 'tickloom';
import 'tickloom/styles.css';

const NEW_GAME = { gold: 0, miners: 1 };
const MINER_PRICE = 5;

/** Builds the game from its saved state. The time away is then played out through these same callbacks. */
function loadMine(world: Scheduler, saved: unknown) {
  const state = { ...NEW_GAME, ...(saved as typeof NEW_GAME | undefined) };
  const shift = world.repeat(({ periods }) => (state.gold += periods * state.miners), '1s');
  function hire(): void {
    if (state.gold < MINER_PRICE) return;
    state.gold -= MINER_PRICE;
    state.miners += 1;
    shift.restart();
  }
  const subscribe = (listener: () => void): (() => void) => shift.subscribe(listener);
  return { state, shift, hire, subscribe, snapshot: () => ({ state, timers: { shift } }) };
}

export function Mine({ storageKey }: { storageKey: string }): ReactElement {
  const { status, game, takeOver } = usePersistedGame(storageKey, loadMine);
  if (status === 'elsewhere') return <button onClick={takeOver}>Play in this tab</button>;
  if (!game) return <p>{status === 'failed' ? 'The save could not be opened' : 'Loading…'}</p>;
  return <Shaft game={game} />;
}

function Shaft({ game }: { game: ReturnType<typeof loadMine> }): ReactElement {
  // The state changes only as a shift ends or starts afresh, so the shift tells React when to read it.
  const gold = useSyncExternalStore(game.subscribe, () => game.state.gold);
  const miners = useSyncExternalStore(game.subscribe, () => game.state.miners);
  return (
    <>
      <output aria-live="off">{gold} gold</output>
      <TimerBar timer={game.shift} direction="fill" aria-label="The shift" />
      <p>Miners: {miners}</p>
      <button aria-disabled={gold < MINER_PRICE} onClick={game.hire}>
        Hire one for {MINER_PRICE} gold
      </button>
    </>
  );
}
