import { type ReactElement, useRef, useState } from 'react';
import { type Duration, useRoutine, useTimerState } from 'tickloom';

const QUESTION = 'Who goes there?';

interface GuardProps {
  /** How long the guard waits for an answer. It counts from the next restart. */
  patience: Duration;
  paused: boolean;
}

export function Guard({ patience, paused }: GuardProps): ReactElement {
  const [line, setLine] = useState('');
  const answered = useRef(false);

  const watch = useRoutine(
    async ({ sleep, sleepUntil }) => {
      try {
        for (;;) {
          setLine('Halt!');
          await sleep('1.5s');
          answered.current = false;
          setLine(QUESTION);
          const friend = await sleepUntil(() => answered.current, { timeout: patience });
          setLine(friend ? 'Pass, friend.' : 'Must have been the wind.');
          await sleep('2s');
        }
      } finally {
        setLine('Off duty.');
      }
    },
    { paused, label: 'watch' },
  );

  const { status } = useTimerState(watch);
  const isOnDuty = status === 'running' || status === 'paused';
  return (
    <>
      <output>{line}</output>
      <div>
        <button aria-disabled={line !== QUESTION} onClick={() => (answered.current = true)}>
          “A friend!”
        </button>
        <button aria-disabled={!isOnDuty} onClick={watch.cancel}>
          Cancel
        </button>
        <button onClick={watch.restart}>Restart</button>
      </div>
    </>
  );
}
