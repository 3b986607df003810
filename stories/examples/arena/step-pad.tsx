import type { ReactElement } from 'react';
import { type Cooldown, CooldownButton } from 'tickloom';
import { HIT_STOP_MS } from './use-skills.ts';

/** The arrow keys, and their buttons for the left thumb. */
export function StepPad({ cooldown, onStep }: { cooldown: Cooldown; onStep: (by: number) => void }): ReactElement {
  const both = { cooldown, pressOn: 'down', buffer: HIT_STOP_MS } as const;
  return (
    <div className="arena-steps">
      <CooldownButton {...both} hotkey="Left" onTrigger={() => onStep(-1)} aria-label="Step left" />
      <CooldownButton {...both} hotkey="Right" onTrigger={() => onStep(1)} aria-label="Step right" />
    </div>
  );
}
