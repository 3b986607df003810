import { type ReactElement, useState } from 'react';
import { BuffIcon, type Duration, useTimeout } from 'tickloom';
import 'tickloom/styles.css';
import { HasteIcon } from './icons.tsx';

interface StackingBuffProps {
  duration: Duration;
  warnAt: Duration;
  paused: boolean;
}

export function StackingBuff({ duration, warnAt, paused }: StackingBuffProps): ReactElement {
  const [stacks, setStacks] = useState(2);
  // Each new stack renews the buff.
  const buff = useTimeout(() => setStacks(0), stacks > 0 ? duration : null, { resetKey: stacks, paused });
  return (
    <>
      <div style={{ width: 'var(--tickloom-size, 48px)' }}>
        {stacks > 0 && (
          <BuffIcon timer={buff} stacks={stacks} warnAt={warnAt} aria-label="Haste">
            <HasteIcon />
          </BuffIcon>
        )}
      </div>
      <button onClick={() => setStacks(stacks + 1)}>Add a stack</button>
    </>
  );
}
