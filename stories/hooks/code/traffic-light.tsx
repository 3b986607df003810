import { type ReactElement, useState } from 'react';
import { type Duration, useSequence } from 'tickloom';

const LAMPS = { red: '#ff5470', amber: '#ffb53d', green: '#2fd6a3' };

interface TrafficLightProps {
  /** How long it stays green. New times start the sequence afresh. */
  green: Duration;
  paused: boolean;
}

export function TrafficLight({ green, paused }: TrafficLightProps): ReactElement {
  const [lit, setLit] = useState('green');
  const cycle = useSequence(
    [
      { at: 0, label: 'go', run: () => setLit('green') },
      { after: green, label: 'slow', run: () => setLit('amber') },
      { after: '1s', label: 'stop', run: () => setLit('red') },
      { after: '2s', label: 'end' },
    ],
    { times: Infinity, paused, label: 'cycle' },
  );
  const isGreen = lit === 'green';
  return (
    <>
      <svg viewBox="0 0 100 36" width="230" role="img" aria-label={`The light is ${lit}`}>
        <rect width="100" height="36" rx="18" fill="#262a40" />
        {Object.entries(LAMPS).map(([name, colour], index) => (
          <circle key={name} cx={18 + index * 32} cy="18" r="12" fill={colour} opacity={name === lit ? 1 : 0.15} />
        ))}
      </svg>
      <div>
        <button aria-disabled={!isGreen} onClick={() => isGreen && cycle.seek({ label: 'slow' })}>
          Let me cross
        </button>
        <button onClick={() => cycle.restart()}>Restart</button>
      </div>
    </>
  );
}
