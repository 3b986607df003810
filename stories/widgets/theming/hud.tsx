import type { ReactElement } from 'react';
import { BuffIcon, CooldownButton, TimerBar, TimerRing, TimerText, useCooldown, useRepeat } from 'tickloom';
import 'tickloom/styles.css';
import './candy.css';
import './layout.css';
import './terminal.css';

export function TwoHuds({ paused }: { paused: boolean }): ReactElement {
  return (
    <div className="themes">
      <Hud theme="terminal" paused={paused} />
      <Hud theme="candy" paused={paused} />
    </div>
  );
}

function Hud({ theme, paused }: { theme: 'terminal' | 'candy'; paused: boolean }): ReactElement {
  const wave = useRepeat(() => {}, '15s', { paused, label: 'Wave' });
  const shield = useRepeat(() => {}, '9s', { paused, label: 'Shield' });
  const dash = useCooldown('4s', { maxCharges: 2, paused });
  return (
    <div data-theme={theme}>
      <TimerRing timer={wave}>
        <TimerText timer={wave} />
      </TimerRing>
      <BuffIcon timer={shield} stacks={2} />
      <CooldownButton cooldown={dash}>Dash</CooldownButton>
      <TimerBar timer={wave} />
    </div>
  );
}
