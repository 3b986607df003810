import { type ReactElement, useEffect, useReducer } from 'react';
import { TimerProvider, useTimeout } from 'tickloom';
import { ActionBar } from './action-bar.tsx';
import { Backdrop } from './art/backdrop.tsx';
import { Boss } from './boss.tsx';
import { Effects } from './effects.tsx';
import { Hero } from './hero.tsx';
import { isFurious, OPENING, play } from './rules.ts';
import { Status } from './status.tsx';
import { useSkills } from './use-skills.ts';

export interface Outcome {
  title: string;
  detail: string;
}

interface FightOptions {
  inert: boolean;
  onPause: () => void;
  onEnd: (outcome: Outcome) => void;
}

const SLOW_SCALE = 0.25;
const FURY_SCALE = 1.35;

export function Fight({ inert, onPause, onEnd }: FightOptions): ReactElement {
  const [state, dispatch] = useReducer(play, OPENING);
  const skills = useSkills({ state, dispatch });
  const { bossHealth, heroHealth } = state;

  const healthLeft = `The Warden had ${bossHealth} health left.`;
  const midnight = useTimeout(() => onEnd({ title: 'Midnight struck', detail: healthLeft }), '1m', {
    label: 'Midnight',
  });
  useEffect(() => {
    if (bossHealth === 0)
      onEnd({ title: 'Victory', detail: `It took you ${(midnight.elapsed / 1000).toFixed(1)} seconds.` });
    else if (heroHealth === 0) onEnd({ title: 'Flattened', detail: healthLeft });
  }, [bossHealth, heroHealth, healthLeft, midnight, onEnd]);

  const bossScale = (skills.slow.active ? SLOW_SCALE : 1) * (isFurious(state) ? FURY_SCALE : 1);
  return (
    <div
      className="arena-fight"
      inert={inert}
      data-slow={skills.slow.active}
      data-haste={skills.haste.active}
      data-furious={isFurious(state)}
    >
      <div className="arena-stage">
        <Backdrop />
        <TimerProvider label="Boss" timeScale={bossScale}>
          <Boss state={state} dispatch={dispatch} />
        </TimerProvider>
        <Hero state={state} dispatch={dispatch} cast={skills.cast} />
        <TimerProvider label="Effects">
          <Effects state={state} dispatch={dispatch} />
        </TimerProvider>
        <Status state={state} skills={skills} midnight={midnight} />
        <button type="button" className="arena-pause" aria-label="Pause" aria-keyshortcuts="P" onClick={onPause}>
          <svg viewBox="0 0 20 20" aria-hidden>
            <path d="M7 4v12M13 4v12" />
          </svg>
        </button>
      </div>
      <ActionBar buttons={skills.buttons} />
    </div>
  );
}
