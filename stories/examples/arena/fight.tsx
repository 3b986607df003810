import { type ReactElement, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import type { Savable } from 'tickloom';
import { restoreTimers, saveTimers, TimerProvider, useScopeAnimations, useTimeout, useTimerState } from 'tickloom';
import { Backdrop } from './art/backdrop.tsx';
import { Boss } from './boss.tsx';
import { Controls } from './controls.tsx';
import { Effects } from './effects.tsx';
import { Hero } from './hero.tsx';
import { isFurious, OPENING } from './rules.ts';
import type { SavedFight } from './saved-fight.ts';
import { Status } from './status.tsx';
import { usePlayer } from './use-player.ts';

export type Outcome = { title: string; detail: string };

interface FightOptions {
  /** The fight to go on from. It is read at mount. */
  saved: SavedFight | undefined;
  /** Is given a function that saves the fight as it stands. */
  ref: Ref<() => SavedFight>;
  /** A menu or the countdown covers it. */
  inert: boolean;
  onPause: () => void;
  onEnd: (outcome: Outcome) => void;
}

const SLOW_SCALE = 0.25;
const FURY_SCALE = 1.35;

export function Fight({ saved, ref, inert, onPause, onEnd }: FightOptions): ReactElement {
  const player = usePlayer(saved?.state ?? OPENING, inert);
  const { state, timers } = player;

  const lose = (title: string): void => onEnd({ title, detail: `The Warden had ${state.bossHealth} health left.` });
  const midnight = useTimeout(() => lose('Midnight struck'), '1m', { label: 'Midnight' });
  const win = (): void => onEnd({ title: 'Victory', detail: `It took you ${(midnight.elapsed / 1000).toFixed(1)} s.` });
  const defeat = useTimeout(() => lose('Flattened'), state.heroHealth > 0 ? null : 0);
  const victory = useTimeout(win, state.bossHealth > 0 ? null : 0);

  const bossTimers = useRef<Record<string, Savable>>(null);
  const allTimers = (): Record<string, Savable> => ({ midnight, defeat, victory, ...timers, ...bossTimers.current });
  // Effects are only pictures of what has happened, and would play again from their start.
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

  const isHasted = useTimerState(timers.hasted).stacks > 0;
  const isSlowed = useTimerState(timers.slowed).stacks > 0;
  const furious = isFurious(state);
  return (
    <div className="arena-fight" inert={inert} data-slow={isSlowed} data-haste={isHasted} data-furious={furious}>
      <div ref={stage} className="arena-stage">
        <Backdrop />
        <TimerProvider label="Boss" timeScale={(isSlowed ? SLOW_SCALE : 1) * (furious ? FURY_SCALE : 1)}>
          <Boss ref={bossTimers} {...player} />
        </TimerProvider>
        <Hero {...player} />
        <Effects {...player} />
        <Status {...player} midnight={midnight} />
        <button type="button" className="arena-pause" aria-label="Pause" aria-keyshortcuts="P" onClick={onPause} />
      </div>
      <Controls {...player} />
    </div>
  );
}
