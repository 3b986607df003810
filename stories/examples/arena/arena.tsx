import { type ReactElement, useEffect, useRef, useState } from 'react';
import { TimerInspector, TimerProvider } from 'tickloom';
import { Fight, type Outcome } from './fight.tsx';
import { GetReady, OutcomeMenu, PauseMenu, TitleMenu } from './menus.tsx';
import { readFight, type SavedFight, storeFight, useHasStoredFight } from './saved-fight.ts';
import './styles/layout.css';
import './styles/stage.css';
import './styles/effects.css';
import './styles/hud.css';
import './styles/controls.css';
import './styles/menus.css';

type Phase = 'title' | 'getting-ready' | 'fighting' | 'paused' | Outcome;

/** A one-minute boss fight. One `paused` prop stops all of it, and a hidden tab stops the menus too. */
export function Arena(): ReactElement {
  const [phase, setPhase] = useState<Phase>('title');
  const [round, setRound] = useState<{ number: number; saved?: SavedFight }>({ number: 0 });
  const [saveNote, setSaveNote] = useState('');
  const hasStoredFight = useHasStoredFight();
  const screen = useRef<HTMLDivElement>(null);
  const saveFight = useRef<() => SavedFight>(null);
  const isFighting = phase === 'fighting';

  const closeMenu = (): void => {
    // The focus is on a button that is about to go.
    screen.current?.focus({ preventScroll: true });
    setSaveNote('');
    setPhase('getting-ready');
  };
  const begin = (saved?: SavedFight): void => {
    setRound({ number: round.number + 1, saved });
    closeMenu();
  };
  const loadLatest = (): void => {
    // It is read at the click, since another tab may have saved meanwhile.
    const saved = readFight();
    if (saved) begin(saved);
  };
  const load = hasStoredFight ? loadLatest : undefined;
  const save = (): void =>
    setSaveNote(storeFight(saveFight.current!()) ? 'Saved.' : 'Not saved: storage is full or blocked.');
  const togglePause = (): void => {
    if (phase === 'paused') closeMenu();
    else if (isFighting || phase === 'getting-ready') setPhase('paused');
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
        <div ref={screen} className="arena-screen" role="group" aria-label="Arena" tabIndex={-1}>
          <TimerProvider key={round.number} label="Fight" paused={!isFighting}>
            <Fight ref={saveFight} saved={round.saved} inert={!isFighting} onPause={togglePause} onEnd={setPhase} />
          </TimerProvider>
          {phase === 'title' && <TitleMenu choices={{ Fight: () => begin(), Load: load }} />}
          {phase === 'getting-ready' && <GetReady onDone={() => setPhase('fighting')} />}
          {phase === 'paused' && <PauseMenu choices={{ Resume: closeMenu, Save: save, Load: load }} note={saveNote} />}
          {typeof phase === 'object' && (
            <OutcomeMenu {...phase} choices={{ 'Fight again': () => begin(), Load: load }} />
          )}
        </div>
        <TimerInspector />
      </div>
    </TimerProvider>
  );
}
