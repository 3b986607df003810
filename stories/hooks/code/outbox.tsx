import { type ReactElement, useState } from 'react';
import { type Duration, type Timer, TimerBar, useScheduler } from 'tickloom';
import 'tickloom/styles.css';

interface OutboxProps {
  /** How long there is to undo. */
  grace: Duration;
  onSend: () => void;
}

export function Outbox({ grace, onSend }: OutboxProps): ReactElement {
  const scheduler = useScheduler();
  const [pending, setPending] = useState<Timer | null>(null);

  // The timer is the provider's, so the letter goes even if the user leaves this screen.
  function send(): void {
    const deliver = (): void => {
      onSend();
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
      <output>{pending ? 'Sending…' : 'Write to the queen'}</output>
      <TimerBar timer={pending} aria-label="Time to undo" />
      <button onClick={pending ? undo : send}>{pending ? 'Undo' : 'Send'}</button>
    </>
  );
}
