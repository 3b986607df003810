import { type ReactElement, useEffect, useRef, useState } from 'react';
import { TimerInspector, TimerProvider } from 'tickloom';
import { Fight, type Outcome } from './fight.tsx';
import { GetReady, Menu, PauseMenu, TitleMenu } from './menus.tsx';
import { readFight, type SavedFight, storeFight } from './saved-fight.ts';
import './styles/layout.css';
import './styles/stage.css';
import './styles/effects.css';
import './styles/hud.css';
import './styles/controls.css';
import './styles/menus.css';

type Phase = 'title' | 'fighting' | 'paused' | 'resuming' | Outcome;

/** A one-minute boss fight. One `paused` prop stops all of it, and a hidden tab stops the menus too. */
export function Arena(): ReactElement {
  const [phase, setPhase] = useState<Phase>('title');
  const [round, setRound] = useState<{ number: number; saved?: SavedFight }>({ number: 0 });
  const [stored, setStored] = useState(readFight);
  const [saveWords, setSaveWords] = useState('Save');
  const saveFight = useRef<() => SavedFight>(null);
  const isFighting = phase === 'fighting';

  const begin = (saved?: SavedFight): void => {
    setRound({ number: round.number + 1, saved });
    setPhase(saved ? 'resuming' : 'fighting');
  };
  const load = stored && (() => begin(stored));
  const save = (): void => {
    setSaveWords(storeFight(saveFight.current!()) ? 'Saved' : 'Cannot save');
    setStored(readFight());
  };
  const togglePause = (): void => {
    setSaveWords('Save');
    if (phase === 'paused') setPhase('resuming');
    else if (isFighting || phase === 'resuming') setPhase('paused');
  };
  useEffect(() => {
    const onKeyDown = ({ code, repeat }: KeyboardEvent): void => {
      if ((code === 'KeyP' || code === 'Escape') && !repeat) togglePause();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });

  return (
    <TimerProvider label="Arena" whenHidden="pause">
      <div className="arena">
        <div className="arena-screen">
          <TimerProvider key={round.number} label="Fight" paused={!isFighting}>
            <Fight ref={saveFight} saved={round.saved} inert={!isFighting} onPause={togglePause} onEnd={setPhase} />
          </TimerProvider>
          {phase === 'title' && <TitleMenu choices={{ Fight: () => begin(), Load: load }} />}
          {phase === 'paused' && <PauseMenu choices={{ Resume: togglePause, [saveWords]: save, Load: load }} />}
          {phase === 'resuming' && <GetReady onDone={() => setPhase('fighting')} />}
          {typeof phase === 'object' && (
            <Menu title={phase.title} choices={{ 'Fight again': () => begin(), Load: load }}>
              <p>{phase.detail}</p>
            </Menu>
          )}
        </div>
        <TimerInspector />
      </div>
    </TimerProvider>
  );
}
