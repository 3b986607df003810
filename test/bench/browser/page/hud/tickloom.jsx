import { useEffect } from 'react';
import { BuffIcon, CooldownButton, TimerBar, TimerProvider, TimerText, useBuff, useCooldown } from 'tickloom';
import 'tickloom/styles.css';
import { BUTTONS, GLOBAL_COOLDOWN_MS, Icon } from './look.jsx';

const Bar = ({ timer }) => (
  <TimerBar timer={timer} style={{ width: 200 }}>
    <TimerText timer={timer} format="compact" />
  </TimerBar>
);

function Skill({ global, shape }) {
  const cooldown = useCooldown('10s', { shared: [global] });
  if (shape === 'bars') return <Bar timer={global} />;
  return (
    <CooldownButton cooldown={cooldown} aria-label="Skill">
      <Icon />
    </CooldownButton>
  );
}

function Effect({ duration, shape }) {
  const buff = useBuff(duration, { onEnd: () => buff.apply() });
  useEffect(() => buff.apply(), [buff]);
  if (shape === 'bars') return <Bar timer={buff} />;
  return (
    <BuffIcon timer={buff}>
      <Icon />
    </BuffIcon>
  );
}

function Tiles({ buffs, shape }) {
  const global = useCooldown(GLOBAL_COOLDOWN_MS, { onReady: () => global.trigger() });
  useEffect(() => void global.trigger(), [global]);
  return [
    Array.from({ length: BUTTONS }, (_, index) => <Skill key={index} global={global} shape={shape} />),
    buffs.map((duration, index) => <Effect key={index} duration={duration} shape={shape} />),
  ];
}

export function Hud(props) {
  return (
    <TimerProvider>
      <Tiles {...props} />
    </TimerProvider>
  );
}
