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
}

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

  function send(type: keyof Events, text: string): void {
    const timer = bus.emitAfter(lag, type, text);
    setFlights((earlier) => [...earlier, { type, text, timer }]);
  }

  function changeScene(): void {
    // Nothing of the old scene can arrive in the new one, whose panels listen afresh as they mount.
    bus.clear();
    setFlights([]);
    setName(next);
  }

  return (
    <div className="radio card controls">
      <div className="radio-bar">
        <span>
          Scene: <b>{name}</b>. A message takes {lag}.
        </span>
        <button onClick={changeScene}>Change scene: {next}</button>
      </div>
      <div key={name} className="radio-scene">
        <Panel
          name="Earth"
          bus={bus}
          hears="report"
          phrases={['Drive north', 'Take a photo']}
          onSay={(text) => send('order', text)}
        />
        <div className="radio-space">
          {flights.map(({ type, text, timer }, index) => (
            <Signal key={index} timer={timer} text={text} homeward={type === 'report'} />
          ))}
        </div>
        <Panel
          name={name}
          bus={bus}
          hears="order"
          phrases={['Found ice', 'Battery low']}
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
  onSay: (text: string) => void;
}

function Panel({ name, bus, hears, phrases, onSay }: PanelProps): ReactElement {
  const [heard, setHeard] = useState<string[]>([]);
  useMessage(bus, hears, (text) => setHeard((earlier) => [text, ...earlier].slice(0, 4)));
  return (
    <div role="group" aria-label={name} className="radio-panel" data-place={name}>
      <b>{name}</b>
      {phrases.map((phrase) => (
        <button key={phrase} onClick={() => onSay(phrase)}>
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
