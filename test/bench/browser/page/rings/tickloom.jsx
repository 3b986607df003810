import { useEffect } from 'react';
import {
  BuffIcon,
  CooldownButton,
  TimerBar,
  TimerRing,
  TimerSweep,
  TimerText,
  useCooldown,
  useTimeout,
} from 'tickloom';
import 'tickloom/styles.css';

export { TimerProvider as Wrapper } from 'tickloom';

/** @type {(Gauge: typeof TimerRing, style?: object) => import('react').FC<{ duration: number }>} */
const labelled = (Gauge, style) =>
  function Labelled({ duration }) {
    const timer = useTimeout(() => {}, duration);
    return (
      <Gauge timer={timer} style={style}>
        <TimerText timer={timer} />
      </Gauge>
    );
  };

export const Ring = labelled(TimerRing);
export const Bar = labelled(TimerBar, { width: 200 });
export const Sweep = labelled(TimerSweep);

/** @param {{ duration: number }} props */
export function Buff({ duration }) {
  return <BuffIcon timer={useTimeout(() => {}, duration)} />;
}

/** @param {{ duration: number }} props */
export function Button({ duration }) {
  const cooldown = useCooldown(duration);
  useEffect(() => void cooldown.trigger(), [cooldown]);
  return <CooldownButton cooldown={cooldown} aria-label="Skill" />;
}
