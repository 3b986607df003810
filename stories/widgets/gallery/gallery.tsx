import { type CSSProperties, type ReactElement, useState } from 'react';
import { BuffIcon, CooldownButton, TimerBar, TimerRing, TimerSweep, TimerText } from 'tickloom';
import { BoltIcon, HasteIcon } from '../code/icons.tsx';
import { freezeMoments, type Moment } from './moments.ts';
import './gallery.css';

const SIZES = [24, 48, 96];

const ROWS: Record<string, (moment: Moment) => ReactElement> = {
  TimerRing: ({ timer }) => (
    <TimerRing timer={timer}>
      <TimerText timer={timer} format="compact" />
    </TimerRing>
  ),
  TimerSweep: ({ timer }) => (
    <TimerSweep timer={timer}>
      <BoltIcon />
    </TimerSweep>
  ),
  TimerBar: ({ timer }) => <TimerBar timer={timer} />,
  TimerText: ({ timer }) => <TimerText timer={timer} />,
  BuffIcon: ({ timer }) => (
    <BuffIcon timer={timer} stacks={3}>
      <HasteIcon />
    </BuffIcon>
  ),
  CooldownButton: ({ cooldown }) => (
    <CooldownButton cooldown={cooldown} hotkey="q" aria-label="Bolt">
      <BoltIcon />
    </CooldownButton>
  ),
  'CooldownButton with charges': ({ charged }) => (
    <CooldownButton cooldown={charged} hotkey="w" aria-label="Dash">
      <HasteIcon />
    </CooldownButton>
  ),
  'CooldownButton with a label': ({ cooldown }) => <CooldownButton cooldown={cooldown}>Heal</CooldownButton>,
};

/** Every widget, standing still at each moment of its life. */
export function Gallery(): ReactElement {
  const [moments] = useState(freezeMoments);
  return (
    <div className="gallery">
      <p>Each widget at {SIZES.join(', ')} px, standing still. The buttons here take no presses.</p>
      {Object.entries(ROWS).map(([name, draw]) => (
        <section key={name} aria-label={name}>
          <h2>{name}</h2>
          {moments.map((moment) => (
            <figure key={moment.name}>
              <figcaption>{moment.name}</figcaption>
              {SIZES.map((size) => (
                // A press, by pointer or hotkey, would spend a charge that never comes back.
                <div
                  key={size}
                  inert={name.startsWith('CooldownButton')}
                  style={{ '--tickloom-size': `${size}px` } as CSSProperties}
                >
                  {draw(moment)}
                </div>
              ))}
            </figure>
          ))}
        </section>
      ))}
    </div>
  );
}
