import { type ReactElement, useState } from 'react';
import { CooldownButton, type Duration, useCooldown } from 'tickloom';
import 'tickloom/styles.css';
import { BoltIcon } from './icons.tsx';

interface SkillBarProps {
  recharge: Duration;
  maxCharges: number;
  rate: number;
}

export function SkillBar({ recharge, maxCharges, rate }: SkillBarProps): ReactElement {
  const [lastCast, setLastCast] = useState('nothing');
  const globalCooldown = useCooldown('1s', { rate });
  const bolt = useCooldown(recharge, { maxCharges, rate, shared: [globalCooldown] });
  const heal = useCooldown('12s', { rate, shared: [globalCooldown] });
  return (
    <>
      <CooldownButton cooldown={bolt} hotkey="q" onTrigger={() => setLastCast('Bolt')} aria-label="Bolt">
        <BoltIcon />
      </CooldownButton>
      <CooldownButton cooldown={heal} hotkey="w" onTrigger={() => setLastCast('Heal')}>
        Heal
      </CooldownButton>
      <output style={{ width: '100%', textAlign: 'center' }}>Last cast: {lastCast}</output>
    </>
  );
}
