import type { ReactElement } from 'react';
import { TimerText, useCooldown, usePersistedTimer, useTimerState } from 'tickloom';
import 'tickloom/styles.css';

export function ResendButton({ onSend }: { onSend?: () => void }): ReactElement {
  const cooldown = useCooldown('30s');
  const { restored, claim } = usePersistedTimer(cooldown, 'resend-code');
  const { ready } = useTimerState(cooldown);
  return (
    <button disabled={!restored} aria-disabled={!ready} onClick={async () => (await claim()) && onSend?.()}>
      {ready ? (
        'Send a code'
      ) : (
        <>
          Resend in <TimerText timer={cooldown} />
        </>
      )}
    </button>
  );
}
