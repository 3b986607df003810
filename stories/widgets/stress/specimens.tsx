import { type ComponentType, type ReactElement, useEffect } from 'react';
import {
  BuffIcon,
  CooldownButton,
  type Timer,
  TimerBar,
  TimerRing,
  TimerSweep,
  TimerText,
  useCooldown,
  useRepeat,
} from 'tickloom';

type Specimen = ComponentType<{ period: number }>;

function repeating(draw: (timer: Timer) => ReactElement): Specimen {
  return function Repeating({ period }) {
    return draw(useRepeat(() => {}, period));
  };
}

function BusyButton({ period }: { period: number }): ReactElement {
  const cooldown = useCooldown(period, { onReady: () => cooldown.trigger() });
  useEffect(() => void cooldown.trigger(), [cooldown]);
  return <CooldownButton cooldown={cooldown} aria-label="Skill" tabIndex={-1} />;
}

/** Each is one widget with a timer of its own, which never ends. */
export const SPECIMENS: Record<string, Specimen> = {
  'Rings with labels': repeating((timer) => (
    <TimerRing timer={timer}>
      <TimerText timer={timer} />
    </TimerRing>
  )),
  Sweeps: repeating((timer) => <TimerSweep timer={timer} />),
  Bars: repeating((timer) => <TimerBar timer={timer} />),
  Texts: repeating((timer) => <TimerText timer={timer} />),
  'Buff icons': repeating((timer) => <BuffIcon timer={timer} />),
  'Cooldown buttons': BusyButton,
};
