import { type ReactElement, useState } from 'react';
import { type Duration, TimerText, useIdle } from 'tickloom';
import 'tickloom/styles.css';

interface IdleLogoutProps {
  after: Duration;
  warnBefore: Duration;
}

export function IdleLogout({ after, warnBefore }: IdleLogoutProps): ReactElement {
  const [isSignedIn, setIsSignedIn] = useState(true);
  const { status, timer, reset } = useIdle(isSignedIn ? after : null, {
    warnBefore,
    onIdle: () => setIsSignedIn(false),
    shareAs: 'account',
  });

  if (!isSignedIn) {
    return (
      <>
        <output>Signed out</output>
        <p>Nothing happened in any tab.</p>
        <button onClick={() => setIsSignedIn(true)}>Sign in again</button>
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
