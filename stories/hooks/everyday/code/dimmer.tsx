import { type ReactElement, useState } from 'react';
import { type Duration, useThrottledCallback } from 'tickloom';

export function Dimmer({ wait }: { wait: Duration }): ReactElement {
  const [sent, setSent] = useState(50);
  // In an app, this would be a request to the lamp.
  const send = useThrottledCallback((level: number) => setSent(level), wait, { label: 'send' });
  return (
    <>
      <output>The lamp is at {sent}%</output>
      <label>
        Brightness <input type="range" defaultValue={50} onChange={(event) => send(event.target.valueAsNumber)} />
      </label>
    </>
  );
}
