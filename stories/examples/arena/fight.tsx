import { type ReactElement, type Ref, useEffect, useEffectEvent, useImperativeHandle, useReducer, useRef } from 'react';
import {
  restoreTimers,
  type Savable,
  saveTimers,
  TimerProvider,
  useScopeAnimations,
  useTimeout,
  useTimerState,
} from 'tickloom';
import { ActionBar } from './action-bar.tsx';
import { Backdrop } from './art/backdrop.tsx';
import { Boss } from './boss.tsx';
import { Effects } from './effects.tsx';
import { Hero } from './hero.tsx';
import { isFurious, OPENING, play } from './rules.ts';
import type { SavedFight } from './saved-fight.ts';
import { Status } from './status.tsx';
import { StepPad } from './step-pad.tsx';
import { useSkills } from './use-skills.ts';

export interface Outcome {
  title: string;
  detail: string;
}

interface FightOptions {
  /** The fight to go on from. It is read at mount. */
  saved: SavedFight | undefined;
  /** Is given a function that saves the fight as it stands. */
  ref: Ref<() => SavedFight>;
  inert: boolean;
  onPause: () => void;
  onEnd: (outcome: Outcome) => void;
}

const SLOW_SCALE = 0.25;
const FURY_SCALE = 1.35;

export function Fight({ saved, ref, inert, onPause, onEnd }: FightOptions): ReactElement {
  const [state, dispatch] = useReducer(play, saved?.state ?? OPENING);
  const skills = useSkills({ state, dispatch });
  const { timers } = skills;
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

  const bossTimers = useRef<Record<string, Savable>>(null);
  const allTimers = (): Record<string, Savable> => ({ midnight, ...timers, ...bossTimers.current });
  useImperativeHandle(ref, () => () => ({ state: { ...state, effects: [] }, timers: saveTimers(allTimers()) }));
  const restore = useEffectEvent(() => {
    try {
      if (saved) restoreTimers(allTimers(), saved.timers, { maxAway: 0 });
    } catch {
      onEnd({ title: 'Not loaded', detail: 'The saved fight is damaged.' });
    }
  });
  useEffect(() => restore(), []);

  const stage = useRef<HTMLDivElement>(null);
  useScopeAnimations(stage);

  const isBurning = useTimerState(timers.burning).stacks > 0;
  const isHasted = useTimerState(timers.hasted).stacks > 0;
  const isSlowed = useTimerState(timers.slowed).stacks > 0;
  const bossScale = (isSlowed ? SLOW_SCALE : 1) * (isFurious(state) ? FURY_SCALE : 1);
  return (
    <div
      className="arena-fight"
      inert={inert}
      data-slow={isSlowed}
      data-haste={isHasted}
      data-furious={isFurious(state)}
    >
      <div ref={stage} className="arena-stage">
        <Backdrop />
        <TimerProvider label="Boss" timeScale={bossScale}>
          <Boss ref={bossTimers} state={state} dispatch={dispatch} burning={isBurning} />
        </TimerProvider>
        <Hero state={state} dispatch={dispatch} timers={timers} />
        <Effects state={state} dispatch={dispatch} />
        <Status state={state} timers={timers} midnight={midnight} />
        <button type="button" className="arena-pause" aria-label="Pause" aria-keyshortcuts="P" onClick={onPause}>
          <svg viewBox="0 0 20 20" aria-hidden>
            <path d="M7 4v12M13 4v12" />
          </svg>
        </button>
      </div>
      <StepPad cooldown={timers.Step} onStep={(by) => dispatch({ type: 'step', by })} />
      <ActionBar skills={skills} paused={inert} />
    </div>
  );
}
