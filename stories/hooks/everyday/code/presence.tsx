import type { ReactElement } from 'react';
import { type Duration, TimerBar, useIdle } from 'tickloom';
import 'tickloom/styles.css';

export function Presence({ after }: { after: Duration }): ReactElement {
  const { status, timer } = useIdle(after, { shareAs: 'presence' });
  return (
    <>
      <output>{status === 'idle' ? 'Away' : 'Here'}</output>
      <TimerBar timer={timer} aria-label="Time until you are shown as away" />
    </>
  );
}
