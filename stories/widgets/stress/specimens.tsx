import { type ComponentType, type ReactElement, useEffect } from 'react';
import {
  BuffIcon,
  CooldownButton,
  type Timer,
  TimerBar,
  type TimerItem,
  TimerRing,
  TimerSweep,
  TimerText,
  useCooldown,
  useRepeat,
} from 'tickloom';

type Specimen = ComponentType<{ period: number }>;

/** From 20 to 40 seconds, scattered so that the widgets do not move in step. */
export function periodOf(index: number): number {
  return 20_000 + ((index * 7919) % 20_000);
}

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

/** Each is drawn many times on one canvas. */
export const CANVAS_KINDS: Record<string, Pick<TimerItem, 'size' | 'format'>> = {
  'Canvas: rings with labels': { size: 48, format: 'clock' },
  'Canvas: small rings': { size: 16 },
};
