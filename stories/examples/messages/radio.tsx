import { type ReactElement, useState } from 'react';
import { createMessageBus, type MessageBus, type Timer, useMessage, useTimerScope } from 'tickloom';
import { Signal } from './signal.tsx';
import './radio.css';

interface Events {
  order: string;
  report: string;
}

interface Flight {
  type: keyof Events;
  text: string;
  timer: Timer;
  /** No two messages that go the same way share a row. */
  row: number;
}

const ROWS = [0, 1, 2, 3];

const SCENES = {
  Mars: { lag: '4s', next: 'Moon' },
  Moon: { lag: '1.3s', next: 'Mars' },
} as const;

export function Radio(): ReactElement {
  const scope = useTimerScope();
  const [bus] = useState(() => createMessageBus<Events>(scope));
  const [flights, setFlights] = useState<Flight[]>([]);
  const [name, setName] = useState<keyof typeof SCENES>('Mars');
  const { lag, next } = SCENES[name];

  function freeRow(type: keyof Events): number | undefined {
    return ROWS.find((row) => !flights.some((flight) => flight.type === type && flight.row === row));
  }

  function send(type: keyof Events, text: string): void {
    const row = freeRow(type);
    if (row === undefined) return;
    const timer = bus.emitAfter(lag, type, text);
    setFlights((earlier) => [...earlier, { type, text, timer, row }]);
    // It leaves its row when it arrives or is cancelled.
    timer.subscribe(() => setFlights((all) => all.filter((flight) => flight.timer.status === 'running')));
  }

  function changeScene(): void {
    // Nothing of the old scene can arrive in the new one, whose panels listen afresh as they mount.
    bus.clear();
    setName(next);
  }

  return (
    <div className="radio card controls">
      <div className="radio-bar">
        <span>
          Scene: <b>{name}</b>. A message takes {lag}. Click one in flight to cancel it.
        </span>
        <button onClick={changeScene}>Change scene: {next}</button>
      </div>
      <div key={name} className="radio-scene">
        <Panel
          name="Earth"
          bus={bus}
          hears="report"
          phrases={['Drive north', 'Take a photo']}
          isBusy={freeRow('order') === undefined}
          onSay={(text) => send('order', text)}
        />
        <div className="radio-space" role="group" aria-label="Messages in flight" tabIndex={-1}>
          {flights.map(({ type, text, timer, row }) => (
            <Signal key={`${type} ${row}`} timer={timer} text={text} row={row} homeward={type === 'report'} />
          ))}
        </div>
        <Panel
          name={name}
          bus={bus}
          hears="order"
          phrases={['Found ice', 'Battery low']}
          isBusy={freeRow('report') === undefined}
          onSay={(text) => send('report', text)}
        />
      </div>
    </div>
  );
}

interface PanelProps {
  name: string;
  bus: MessageBus<Events>;
  hears: keyof Events;
  phrases: string[];
  /** Every row is taken. */
  isBusy: boolean;
  onSay: (text: string) => void;
}

function Panel({ name, bus, hears, phrases, isBusy, onSay }: PanelProps): ReactElement {
  const [heard, setHeard] = useState<string[]>([]);
  useMessage(bus, hears, (text) => setHeard((earlier) => [text, ...earlier].slice(0, 4)));
  return (
    <div role="group" aria-label={name} className="radio-panel" data-place={name}>
      <b>{name}</b>
      {phrases.map((phrase) => (
        <button key={phrase} aria-disabled={isBusy} onClick={() => onSay(phrase)}>
          {phrase}
        </button>
      ))}
      <div role="log" aria-label={`Heard on ${name}`}>
        {heard.map((text, index) => (
          <p key={index}>{text}</p>
        ))}
      </div>
    </div>
  );
}
