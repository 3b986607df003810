import { type CSSProperties, type ReactElement, useState } from 'react';
import { BuffIcon, CooldownButton, TimerBar, TimerRing, TimerSweep, TimerText } from 'tickloom';
import { BOLT_ICON, HASTE_ICON } from '../stand.tsx';
import { freezeMoments, type Moment } from './moments.ts';
import './gallery.css';

const SIZES = [24, 48, 96];

const ROWS: Record<string, (moment: Moment) => ReactElement> = {
  TimerRing: ({ timer }) => (
    <TimerRing timer={timer}>
      <TimerText timer={timer} format="compact" />
    </TimerRing>
  ),
  TimerSweep: ({ timer }) => <TimerSweep timer={timer}>{BOLT_ICON}</TimerSweep>,
  TimerBar: ({ timer }) => <TimerBar timer={timer} />,
  TimerText: ({ timer }) => <TimerText timer={timer} />,
  BuffIcon: ({ timer }) => (
    <BuffIcon timer={timer} stacks={3}>
      {HASTE_ICON}
    </BuffIcon>
  ),
  CooldownButton: ({ cooldown }) => (
    <CooldownButton cooldown={cooldown} hotkey="q" aria-label="Bolt">
      {BOLT_ICON}
    </CooldownButton>
  ),
  'with charges': ({ charged }) => (
    <CooldownButton cooldown={charged} hotkey="w" aria-label="Dash">
      {HASTE_ICON}
    </CooldownButton>
  ),
  'with a label': ({ cooldown }) => <CooldownButton cooldown={cooldown}>Heal</CooldownButton>,
};

/** Every widget, standing still at each moment of its life. */
export function Gallery(): ReactElement {
  const [moments] = useState(freezeMoments);
  return (
    <table className="gallery">
      <caption>At {SIZES.join(', ')} px</caption>
      <thead>
        <tr>
          <th scope="col">Widget</th>
          {moments.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(ROWS).map(([name, draw]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {moments.map((moment) => (
              <td key={moment.name}>
                {SIZES.map((size) => (
                  <div key={size} style={{ '--tickloom-size': `${size}px` } as CSSProperties}>
                    {draw(moment)}
                  </div>
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
