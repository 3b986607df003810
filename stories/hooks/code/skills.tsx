import type { ReactElement } from 'react';
import { CooldownButton, type Duration, useCooldown, useTimerState } from 'tickloom';
import 'tickloom/styles.css';

interface SkillsProps {
  /** The time that one charge of the dash takes to refill. */
  duration: Duration;
  maxCharges: number;
  /** Haste. A change keeps the progress made. */
  rate: number;
}

export function Skills({ duration, maxCharges, rate }: SkillsProps): ReactElement {
  const global = useCooldown('700ms', { label: 'global' });
  const dash = useCooldown(duration, { maxCharges, rate, shared: [global], label: 'dash' });
  const heal = useCooldown('6s', { rate, shared: [global], label: 'heal' });
  const { charges: heals } = useTimerState(heal);
  return (
    <>
      <div>
        <CooldownButton cooldown={dash} hotkey="q">
          Dash
        </CooldownButton>
        <CooldownButton cooldown={heal} hotkey="w">
          Heal
        </CooldownButton>
      </div>
      <button aria-disabled={heals > 0} onClick={() => heal.reduce('2s')}>
        Refund 2 s of Heal
      </button>
    </>
  );
}
