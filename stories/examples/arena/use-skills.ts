import {
  type Buff,
  type Cooldown,
  type Timer,
  useBuff,
  useCooldowns,
  useScheduler,
  useTimeout,
  useTimerState,
} from 'tickloom';
import type { FightProps } from './rules.ts';
import { SKILL_BOOK, type SkillName } from './skill-book.ts';

const HASTE_RATE = 2;
const GLOBAL_MS = 800;
const CAST_MS = 1600;
export const HIT_STOP_MS = 120;

export interface Skills {
  timers: Record<SkillName | 'Global' | 'Step', Cooldown> &
    Record<'burning' | 'hasted' | 'slowed', Buff> &
    Record<'cast' | 'charge', Timer>;
  perform: Record<SkillName, () => void>;
  releaseNova: () => void;
}

/** Every timer of the hero's, and what each skill does. */
export function useSkills({ state, dispatch }: FightProps): Skills {
  const fight = useScheduler();
  const burning = useBuff('7.5s', {
    maxStacks: 3,
    tick: '1s',
    onTick: (stacks) => dispatch({ type: 'hit', spell: 'ember', power: stacks }),
    label: 'Burning',
  });
  const hasted = useBuff('6s', { label: 'Hasted' });
  const slowed = useBuff('4s', { label: 'Slow motion' });
  const rate = useTimerState(hasted).stacks > 0 ? HASTE_RATE : 1;

  const cooldowns = useCooldowns({
    ...SKILL_BOOK,
    Bolt: { ...SKILL_BOOK.Bolt, rate },
    Ember: { ...SKILL_BOOK.Ember, rate },
    // An interrupted cast gets its cooldown back.
    Meteor: { ...SKILL_BOOK.Meteor, rate, resetKey: state.interruptions },
    // It lasts as long as a cast, so the spells show the wait, and queue behind it.
    Global: { duration: state.castMs || GLOBAL_MS / rate },
    Step: { duration: '0.1s', maxCharges: 2 },
  });

  const landHeavily = (spell: 'meteor' | 'nova'): void => {
    dispatch({ type: 'hit', spell, power: 1 });
    fight.pauseFor(HIT_STOP_MS);
  };
  const cast = useTimeout(() => landHeavily('meteor'), state.castMs || null, { label: 'Meteor cast' });
  const charge = useTimeout(() => landHeavily('nova'), state.charging ? '1.5s' : null, { label: 'Nova charge' });
  const releaseNova = (): void => dispatch({ type: 'hit', spell: 'nova', power: Math.max(0.1, charge.progress) });

  const perform: Skills['perform'] = {
    Bolt: () => dispatch({ type: 'hit', spell: 'bolt', power: 1 }),
    Ember: burning.apply,
    Meteor: () => dispatch({ type: 'cast', castMs: CAST_MS / rate }),
    Nova: () => dispatch({ type: 'charge' }),
    Jolt: () => dispatch({ type: 'jolt' }),
    Haste: hasted.apply,
    Slow: slowed.apply,
  };
  return { timers: { ...cooldowns, burning, hasted, slowed, cast, charge }, perform, releaseNova };
}
