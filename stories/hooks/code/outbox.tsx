import { type ReactElement, useState } from 'react';
import { type Duration, type Timer, TimerBar, useScheduler } from 'tickloom';
import 'tickloom/styles.css';

interface OutboxProps {
  /** How long there is to undo. */
  grace: Duration;
}

export function Outbox({ grace }: OutboxProps): ReactElement {
  const scheduler = useScheduler();
  const [sent, setSent] = useState(0);
  const [pending, setPending] = useState<Timer | null>(null);

  // The timer is the provider's, so the letter goes even if the user leaves this screen.
  function send(): void {
    const deliver = (): void => {
      // In an app, the request would go here.
      setSent((count) => count + 1);
      setPending(null);
    };
    setPending(scheduler.timeout(deliver, grace, { label: 'letter' }));
  }

  function undo(): void {
    pending?.cancel();
    setPending(null);
  }

  return (
    <>
      <output>{pending ? 'Sending…' : `Letters sent: ${sent}`}</output>
      <TimerBar timer={pending} aria-label="Time to undo" />
      <button onClick={pending ? undo : send}>{pending ? 'Undo' : 'Send'}</button>
    </>
  );
}
