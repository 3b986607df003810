import type { ReactElement } from 'react';
import { CooldownButton, type Duration, useCooldown } from 'tickloom';
import 'tickloom/styles.css';

interface SkillBarProps {
  /** An `<img>` or an `<svg>`. */
  icon: ReactElement;
  recharge: Duration;
  maxCharges: number;
  rate: number;
  onCast: (skill: string) => void;
}

export function SkillBar({ icon, recharge, maxCharges, rate, onCast }: SkillBarProps): ReactElement {
  const globalCooldown = useCooldown('1s', { rate });
  const bolt = useCooldown(recharge, { maxCharges, rate, shared: [globalCooldown] });
  const heal = useCooldown('12s', { rate, shared: [globalCooldown] });
  return (
    <>
      <CooldownButton cooldown={bolt} hotkey="q" onTrigger={() => onCast('bolt')} aria-label="Bolt">
        {icon}
      </CooldownButton>
      <CooldownButton cooldown={heal} hotkey="w" onTrigger={() => onCast('heal')}>
        Heal
      </CooldownButton>
    </>
  );
}
