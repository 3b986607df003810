import { type ReactElement, useState } from 'react';
import { TimerInspector, TimerProvider } from 'tickloom';
import { Fight, type Outcome } from './fight.tsx';
import { GetReady, Menu, PauseMenu, TitleMenu } from './menus.tsx';
import { useKeys } from './use-keys.ts';
import './styles/layout.css';
import './styles/stage.css';
import './styles/effects.css';
import './styles/hud.css';
import './styles/menus.css';

type Phase = 'title' | 'fighting' | 'paused' | 'resuming' | Outcome;

/** A one-minute boss fight. One `paused` prop stops all of it, and a hidden tab stops the menus too. */
export function Arena(): ReactElement {
  const [phase, setPhase] = useState<Phase>('title');
  const [round, setRound] = useState(0);
  const isFighting = phase === 'fighting';

  const fight = (): void => setPhase('fighting');
  const fightAgain = (): void => {
    setRound(round + 1);
    fight();
  };
  const togglePause = (): void => {
    if (phase === 'paused') setPhase('resuming');
    else if (isFighting || phase === 'resuming') setPhase('paused');
  };
  useKeys({ p: togglePause, P: togglePause, Escape: togglePause });

  return (
    <TimerProvider label="Arena" whenHidden="pause">
      <div className="arena">
        <div className="arena-screen">
          <TimerProvider key={round} label="Fight" paused={!isFighting}>
            <Fight inert={!isFighting} onPause={togglePause} onEnd={setPhase} />
          </TimerProvider>
          {phase === 'title' && <TitleMenu onStart={fight} />}
          {phase === 'paused' && <PauseMenu onResume={togglePause} />}
          {phase === 'resuming' && <GetReady onDone={fight} />}
          {typeof phase === 'object' && (
            <Menu title={phase.title} action="Fight again" onAction={fightAgain}>
              <p>{phase.detail}</p>
            </Menu>
          )}
        </div>
        <TimerInspector />
      </div>
    </TimerProvider>
  );
}
