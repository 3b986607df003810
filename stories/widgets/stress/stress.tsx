import { type ReactElement, useState } from 'react';
import { TimerProvider } from 'tickloom';
import '../../support/controls.css';
import { CanvasSpecimens } from './canvas-specimens.tsx';
import { FrameMeter } from './frame-meter.tsx';
import { CANVAS_KINDS, periodOf, SPECIMENS } from './specimens.tsx';
import './stress.css';

const COUNTS = [0, 50, 100, 200, 500, 1000, 2000, 5000];

export function Stress(): ReactElement {
  const [count, setCount] = useState(100);
  const [kind, setKind] = useState('Rings with labels');
  const Specimen = SPECIMENS[kind];
  return (
    <div className="stress">
      <header className="card controls">
        <label>
          Number
          <select value={count} onChange={(event) => setCount(Number(event.target.value))}>
            {COUNTS.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        </label>
        <label>
          Kind
          <select value={kind} onChange={(event) => setKind(event.target.value)}>
            {Object.keys({ ...SPECIMENS, ...CANVAS_KINDS }).map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        </label>
        {/* It measures real time, whatever the toolbar's pause and speed, and starts afresh for each choice. */}
        <TimerProvider key={`${count} ${kind}`} independent whenHidden="pause">
          <FrameMeter />
        </TimerProvider>
        <p>
          Time between frames, so never less than your screen’s: 16.7 ms at 60 Hz. The meter runs on real time. Widgets
          out of view cost less, so zoom out to see them all.
        </p>
      </header>
      {Specimen ? (
        <div>
          {Array.from({ length: count }, (_, index) => (
            <Specimen key={index} period={periodOf(index)} />
          ))}
        </div>
      ) : (
        <CanvasSpecimens count={count} {...CANVAS_KINDS[kind]!} />
      )}
    </div>
  );
}
