import { type ReactElement, useState } from 'react';
import { type Duration, TimerBar, useDebouncedCallback } from 'tickloom';
import 'tickloom/styles.css';

export function NameCheck({ wait }: { wait: Duration }): ReactElement {
  const [verdict, setVerdict] = useState('Choose a name');
  const check = useDebouncedCallback(
    (name: string) => setVerdict(/^\w{4,}$/.test(name) ? 'That will do' : 'Use four or more letters'),
    wait,
    { label: 'check' },
  );
  return (
    <>
      <output>{verdict}</output>
      <input
        type="search"
        aria-label="Name"
        placeholder="Name"
        onChange={(event) => check(event.target.value)}
        onBlur={check.flush}
      />
      <TimerBar timer={check.timer} aria-label="Time until it checks" />
    </>
  );
}
