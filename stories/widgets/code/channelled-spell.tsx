import type { ReactElement } from 'react';
import { type Duration, TimerBar, TimerRing, TimerSweep, useRepeat } from 'tickloom';
import 'tickloom/styles.css';

interface ChannelledSpellProps {
  period: Duration;
  times: number;
  span: 'period' | 'run';
  direction: 'drain' | 'fill';
  paused: boolean;
}

export function ChannelledSpell({ period, times, span, direction, paused }: ChannelledSpellProps): ReactElement {
  const timer = useRepeat(() => {}, period, { times, paused, label: 'Channel' });
  return (
    <>
      <TimerRing timer={timer} span={span} direction={direction} />
      <TimerSweep timer={timer} span={span} direction={direction} />
      <button onClick={() => timer.restart()}>Restart</button>
      <TimerBar timer={timer} span={span} direction={direction} style={{ width: '100%' }} />
    </>
  );
}
