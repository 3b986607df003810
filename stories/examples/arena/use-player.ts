import { useEffect, useReducer } from 'react';
import type { Buff, Cooldown, Timer } from 'tickloom';
import { useBuff, useCooldowns, useScheduler, useTimeout, useTimerState } from 'tickloom';
import { type Action, type FightState, HIT_STOP_MS, play } from './rules.ts';
import { SKILL_COOLDOWNS, type SkillName } from './skill-book.ts';

const GLOBAL_MS = 800;
const CAST_MS = 1600;

/** What each part of the fight is given. */
export interface Player {
  state: FightState;
  dispatch: (action: Action) => void;
  timers: Record<SkillName | 'Global' | 'Step', Cooldown> &
    Record<'burning' | 'hasted' | 'slowed', Buff> &
    Record<'cast' | 'charge' | 'release', Timer>;
  perform: Record<SkillName | 'release', () => void>;
}

/** The state of the fight, every timer of the hero's, and what each skill does. */
export function usePlayer(opening: FightState, isBehindMenu: boolean): Player {
  const fight = useScheduler();
  const [state, dispatch] = useReducer(play, opening);
  const burn = (stacks: number): void => dispatch({ type: 'hit', spell: 'ember', power: stacks });
  const burning = useBuff('7.5s', { maxStacks: 3, tick: '1s', onTick: burn, label: 'Burning' });
  const hasted = useBuff('6s', { label: 'Hasted' });
  const slowed = useBuff('4s', { label: 'Slow motion' });
  const rate = useTimerState(hasted).stacks > 0 ? 2 : 1;

  const cooldowns = useCooldowns({
    ...SKILL_COOLDOWNS,
    Bolt: { ...SKILL_COOLDOWNS.Bolt, rate },
    Ember: { ...SKILL_COOLDOWNS.Ember, rate },
    // An interrupted cast gets its cooldown back.
    Meteor: { ...SKILL_COOLDOWNS.Meteor, rate, resetKey: state.interruptions },
    // It lasts as long as a cast, so the spells show the wait, and queue behind it.
    Global: { duration: state.castMs || GLOBAL_MS / rate },
    Step: { duration: '0.1s', maxCharges: 2 },
  });

  const landHeavily = (spell: 'meteor' | 'nova'): void => {
    dispatch({ type: 'hit', spell, power: 1 });
    fight.pauseFor(HIT_STOP_MS);
  };
  const cast = useTimeout(() => landHeavily('meteor'), state.castMs || null, { label: 'Meteor cast' });
  const charge = useTimeout(() => landHeavily('nova'), '1.5s', { autoStart: false, label: 'Nova charge' });
  const landEarly = (): void => {
    const power = Math.max(0.1, charge.progress);
    if (charge.cancel()) dispatch({ type: 'hit', spell: 'nova', power });
  };
  // A timer, so that a Nova let go in a pause is saved, and lands when the fight goes on.
  const release = useTimeout(landEarly, 0, { autoStart: false, label: 'Nova release' });
  // A save cannot hold a key down, so a menu lets go of it.
  useEffect(() => {
    if (isBehindMenu && charge.status === 'running') release.start();
  }, [isBehindMenu, charge, release]);

  const perform: Player['perform'] = {
    Bolt: () => dispatch({ type: 'hit', spell: 'bolt', power: 1 }),
    Ember: burning.apply,
    Meteor: () => dispatch({ type: 'cast', castMs: CAST_MS / rate }),
    Nova: charge.start,
    release: release.start,
    Jolt: () => dispatch({ type: 'jolt' }),
    Haste: hasted.apply,
    Slow: slowed.apply,
  };
  return { state, dispatch, timers: { ...cooldowns, burning, hasted, slowed, cast, charge, release }, perform };
}
