import { type ReactElement, useRef, useState } from 'react';
import { TimerInspector, TimerProvider } from 'tickloom';
import { Fight, type Outcome } from './fight.tsx';
import { GetReady, Menu, PauseMenu, TitleMenu } from './menus.tsx';
import { readFight, type SavedFight, storeFight } from './saved-fight.ts';
import { useKeys } from './use-keys.ts';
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
  const saveFight = useRef<() => SavedFight>(null);
  const isFighting = phase === 'fighting';

  const fight = (): void => setPhase('fighting');
  const fightAgain = (): void => {
    setRound({ number: round.number + 1 });
    fight();
  };
  const save = (): boolean => {
    const isStored = storeFight(saveFight.current!());
    setStored(readFight());
    return isStored;
  };
  const load = (): void => {
    setRound({ number: round.number + 1, saved: stored });
    setPhase('resuming');
  };
  const onLoad = stored && load;
  const togglePause = (): void => {
    if (phase === 'paused') setPhase('resuming');
    else if (isFighting || phase === 'resuming') setPhase('paused');
  };
  useKeys({ p: togglePause, P: togglePause, Escape: togglePause });

  return (
    <TimerProvider label="Arena" whenHidden="pause">
      <div className="arena">
        <div className="arena-screen">
          <TimerProvider key={round.number} label="Fight" paused={!isFighting}>
            <Fight ref={saveFight} saved={round.saved} inert={!isFighting} onPause={togglePause} onEnd={setPhase} />
          </TimerProvider>
          {phase === 'title' && <TitleMenu onStart={fight} onLoad={onLoad} />}
          {phase === 'paused' && <PauseMenu onResume={togglePause} onSave={save} onLoad={onLoad} />}
          {phase === 'resuming' && <GetReady onDone={fight} />}
          {typeof phase === 'object' && (
            <Menu title={phase.title} action="Fight again" onAction={fightAgain} onLoad={onLoad}>
              <p>{phase.detail}</p>
            </Menu>
          )}
        </div>
        <TimerInspector />
      </div>
    </TimerProvider>
  );
}
