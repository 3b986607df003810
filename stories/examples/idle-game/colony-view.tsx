import { type ReactElement, useState, useSyncExternalStore } from 'react';
import { TimerBar, TimerText, useTimerState } from 'tickloom';
import 'tickloom/styles.css';
import { type Building, BUILDINGS, type Colony, MAX_QUEUE, type State } from './colony.ts';

const count = (amount: number): string => amount.toLocaleString('en');

function describeAbsence(away: number, before: State, after: State): string {
  const built = after.mines + after.quarries - before.mines - before.quarries;
  const gains = `+${count(after.gold - before.gold)} gold, +${count(after.ore - before.ore)} ore, ${built} built`;
  const [unit, size] = away >= 3_600_000 ? ['hour', 3_600_000] : away >= 60_000 ? ['minute', 60_000] : ['second', 1000];
  const time = Math.floor(away / size).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
  return `While you were away for ${time}: ${gains}.`;
}

export function ColonyView({ colony, away }: { colony: Colony; away: number }): ReactElement {
  const state = useSyncExternalStore(colony.subscribe, colony.getState);
  const isBoosted = useTimerState(colony.boost).status === 'running';
  const [summary] = useState(() => away >= 5000 && describeAbsence(away, colony.loaded, state));
  const { gold, ore, mines, quarries, queue, boosts, speed } = state;
  const [building, ...waiting] = queue.map((each) => BUILDINGS[each].name);

  return (
    <>
      <h2>
        {count(gold)} gold, {count(ore)} ore
      </h2>
      <p>
        Mines: {mines} × 1 gold a second
        <br />
        Quarries: {quarries} × 1 ore in 3 seconds
      </p>
      <div className="actions">
        {Object.entries(BUILDINGS).map(([id, { name, cost }]) => (
          <button
            key={id}
            aria-disabled={gold < cost || queue.length === MAX_QUEUE}
            onClick={() => colony.order(id as Building)}
          >
            {name}: {cost} gold
          </button>
        ))}
      </div>
      <TimerBar
        timer={colony.builder}
        direction="fill"
        aria-label="Building"
        style={{ visibility: building ? 'visible' : 'hidden' }}
      />
      <p>{building ? `Building: ${[building, ...waiting].join(', then ')}` : 'Nothing is being built.'}</p>
      <div className="actions">
        <button aria-disabled={isBoosted || boosts === 0} onClick={colony.spendBoost}>
          {isBoosted ? (
            <>
              Double gold for <TimerText timer={colony.boost} />
            </>
          ) : (
            `Double gold: ${boosts} left today`
          )}
        </button>
        <label>
          <input type="checkbox" checked={speed === 3} onChange={() => colony.setSpeed(speed === 3 ? 1 : 3)} /> Speed ×3
        </label>
      </div>
      <p role="status">{summary}</p>
    </>
  );
}
