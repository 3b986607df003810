import type { ReactElement } from 'react';
import { type Duration, TimerRing, TimerText, useCooldown, usePersistedTimer, useTimerState } from 'tickloom';
import 'tickloom/styles.css';

interface ChestProps {
  /** How long the chest takes to refill. */
  refill: Duration;
  storageKey: string;
  storage: 'local' | 'session';
}

export function Chest({ refill, storageKey, storage }: ChestProps): ReactElement {
  const chest = useCooldown(refill, { label: 'chest' });
  const { restored } = usePersistedTimer(chest, storageKey, { storage });
  const { ready } = useTimerState(chest);
  return (
    <>
      <TimerRing timer={chest} direction="fill">
        {ready ? 'Full' : <TimerText timer={chest} />}
      </TimerRing>
      <div>
        <button disabled={!restored} aria-disabled={!ready} onClick={() => chest.trigger()}>
          Open the chest
        </button>
        <button aria-disabled={ready} onClick={chest.reset}>
          Refill now
        </button>
      </div>
    </>
  );
}
