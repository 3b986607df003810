import { type ReactElement, useEffect, useState } from 'react';
import { type Duration, TimerText, useTimeout } from 'tickloom';

interface IdleLogoutProps {
  warnAfter: Duration;
  grace: Duration;
  onLogout: () => void;
}

export function IdleLogout({ warnAfter, grace, onLogout }: IdleLogoutProps): ReactElement | null {
  const [isWarning, setIsWarning] = useState(false);
  // `null` is idle, so activity cannot restart this timer once the warning is up.
  const idle = useTimeout(() => setIsWarning(true), isWarning ? null : warnAfter);
  const logout = useTimeout(onLogout, isWarning ? grace : null);

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel']) {
      window.addEventListener(type, () => idle.restart(), { signal: listening.signal, passive: true });
    }
    return () => listening.abort();
  }, [idle]);

  if (!isWarning) return null;
  return (
    <div role="alertdialog" aria-label="Still there?">
      <p>
        Still there? You will be signed out in <TimerText timer={logout} announceAt={['5s']} />.
      </p>
      <button autoFocus onClick={() => setIsWarning(false)}>
        Stay signed in
      </button>
    </div>
  );
}
