import { type ReactElement, useState } from 'react';
import { type Duration, TimerText, useSessionTimeout } from 'tickloom';
import 'tickloom/styles.css';

interface SessionGuardProps {
  after: Duration;
  warnBefore: Duration;
}

/** In an app, the session would come from the server. */
const storedSession = (): string | null => localStorage.getItem('session');

export function SessionGuard({ after, warnBefore }: SessionGuardProps): ReactElement {
  const [session, setSession] = useState(storedSession);
  const signIn = (): void => {
    localStorage.setItem('session', storedSession() ?? `${Math.random()}`);
    setSession(storedSession());
  };
  const signOut = (): void => {
    localStorage.removeItem('session');
    setSession(null);
  };
  const { status, timer, reset } = useSessionTimeout(session, after, { warnBefore, onTimeout: signOut });

  if (session === null) {
    return (
      <>
        <output>Signed out</output>
        <button onClick={signIn}>Sign in</button>
      </>
    );
  }
  return (
    <>
      <output>{status === 'warning' ? 'Still there?' : 'Signed in'}</output>
      <p>
        You will be signed out in <TimerText timer={timer} announceAt={['5s']} />.
      </p>
      {/* During the warning, other input does not count. */}
      <button onClick={reset}>Stay signed in</button>
    </>
  );
}
