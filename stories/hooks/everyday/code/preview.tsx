import { type ReactElement, useState } from 'react';
import { type Duration, useThrottledValue } from 'tickloom';

export function Preview({ wait }: { wait: Duration }): ReactElement {
  const [typed, setTyped] = useState('');
  // In an app, this is the value for whatever is slow to draw.
  const headline = useThrottledValue(typed, wait);
  return (
    <>
      <output style={{ overflowWrap: 'anywhere' }}>{headline || 'No headline yet'}</output>
      <textarea
        aria-label="Headline"
        placeholder="Write a headline"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </>
  );
}
