import {
  type Cooldown,
  type CooldownButtonProps,
  type Timer,
  useCooldown,
  useRepeat,
  useTimeout,
  useTimerState,
} from 'tickloom';
import type { FightProps } from './rules.ts';
import type { SkillName } from './skill-book.ts';

const HASTE_RATE = 2;
const CAST_MS = 1600;

interface Buff {
  timer: Timer;
  active: boolean;
}

export interface Skills {
  buttons: Record<SkillName, Pick<CooldownButtonProps, 'cooldown' | 'onPress' | 'onTrigger'>>;
  cast: Timer;
  burning: Timer;
  haste: Buff;
  slow: Buff;
}

function useBuff(label: string, seconds: number): Buff {
  const timer = useTimeout(() => {}, `${seconds}s`, { autoStart: false, label });
  const { status } = useTimerState(timer);
  return { timer, active: status === 'running' || status === 'paused' };
}

/** Every timer of the hero's. */
export function useSkills({ state, dispatch }: FightProps): Skills {
  const haste = useBuff('Hasted', 6);
  const slow = useBuff('Slow motion', 4);
  const rate = haste.active ? HASTE_RATE : 1;

  const globalCooldown = useCooldown('0.8s', { rate, label: 'Global cooldown' });
  const spell = { rate, shared: [globalCooldown] };
  const bolt = useCooldown('2s', { ...spell, maxCharges: 3, label: 'Bolt' });
  const ember = useCooldown('3s', { ...spell, label: 'Ember' });
  const meteor = useCooldown('5s', { ...spell, label: 'Meteor' });
  const joltCooldown = useCooldown('8s', { label: 'Jolt' });
  const hasteCooldown = useCooldown('18s', { label: 'Haste' });
  const slowCooldown = useCooldown('20s', { label: 'Slow' });

  // The rules interrupt a cast by clearing `castMs`. Only a cast that lands costs its cooldown.
  const cast = useTimeout(
    () => {
      meteor.trigger({ shared: false });
      dispatch({ type: 'meteor' });
    },
    state.castMs,
    { label: 'Meteor cast' },
  );
  const isCasting = state.castMs !== null;

  const burning = useTimeout(() => dispatch({ type: 'burnOut' }), '7.5s', { autoStart: false, label: 'Burning' });
  useRepeat(() => dispatch({ type: 'burn' }), state.embers > 0 ? '1s' : null, { mode: 'burst', label: 'Burn tick' });

  const instant = (cooldown: Cooldown, onTrigger: () => void): Skills['buttons'][SkillName] => ({
    cooldown,
    onTrigger,
    onPress(event) {
      if (isCasting) event.preventDefault();
    },
  });

  const buttons: Skills['buttons'] = {
    Bolt: instant(bolt, () => dispatch({ type: 'bolt' })),
    Ember: instant(ember, () => {
      burning.restart();
      dispatch({ type: 'kindle' });
    }),
    Meteor: {
      cooldown: meteor,
      onPress(event) {
        event.preventDefault();
        if (!isCasting && meteor.ready && globalCooldown.trigger()) dispatch({ type: 'cast', castMs: CAST_MS / rate });
      },
    },
    Jolt: { cooldown: joltCooldown, onTrigger: () => dispatch({ type: 'jolt' }) },
    Haste: { cooldown: hasteCooldown, onTrigger: haste.timer.restart },
    Slow: { cooldown: slowCooldown, onTrigger: slow.timer.restart },
  };
  return { buttons, cast, burning, haste, slow };
}
