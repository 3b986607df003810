import type { ReactElement } from 'react';
import { TimerBar, usePersistedTimer, useSequence, useTimerState } from 'tickloom';
import 'tickloom/styles.css';

const MINUTE = 60_000;
const PHASES = [
  { name: 'Work', endsAt: 25 * MINUTE },
  { name: 'Short break', endsAt: 30 * MINUTE },
  { name: 'Work again', endsAt: 55 * MINUTE },
  { name: 'Long break', endsAt: 70 * MINUTE },
];

export function Pomodoro({ ring }: { ring?: (phase: string) => void }): ReactElement {
  const steps = PHASES.map(({ name, endsAt }) => ({ at: endsAt, run: () => ring?.(name) }));
  // Real time goes on while the laptop sleeps. Every tab shows the timer, and one of them rings.
  const session = useSequence(steps, { autoStart: false, realTime: true });
  const { restored } = usePersistedTimer(session, 'pomodoro', { calls: 'one-tab' });

  const { status, index, elapsed } = useTimerState(session, { resolution: '1s' });
  const isOn = status === 'running' || status === 'paused';
  const phase = PHASES[isOn ? index + 1 : 0]!;
  const timeLeft = status === 'done' ? 0 : phase.endsAt - (isOn ? elapsed : 0);
  const seconds = Math.max(0, Math.ceil(timeLeft / 1000));
  const toggle = (): void => (status === 'running' ? session.pause() : (session.resume(), session.start()));
  return (
    <>
      <h2>{status === 'done' ? 'All done' : phase.name}</h2>
      <p role="timer">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </p>
      <TimerBar timer={session} direction="fill" aria-label="The whole session" />
      <p>
        <button disabled={!restored} onClick={toggle}>
          {status === 'running' ? 'Pause' : isOn ? 'Resume' : 'Start'}
        </button>{' '}
        <button aria-disabled={status !== 'running'} onClick={() => status === 'running' && session.seek(phase.endsAt)}>
          Skip
        </button>{' '}
        <button aria-disabled={!isOn} onClick={() => session.cancel()}>
          Stop
        </button>
      </p>
    </>
  );
}
