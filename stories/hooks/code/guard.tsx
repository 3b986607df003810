import { type ReactElement, type RefObject, useRef, useState } from 'react';
import { type Duration, type RoutineTools, useRoutine, useTimerState } from 'tickloom';

const QUESTION = 'Who goes there?';

interface Post {
  patience: Duration;
  answered: RefObject<boolean>;
  setLine: (line: string) => void;
}

// Outside the component, since the React Compiler skips one that has a `finally`.
async function keepWatch({ sleep, sleepUntil }: RoutineTools, { patience, answered, setLine }: Post): Promise<void> {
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
}

interface GuardProps {
  /** How long the guard waits for an answer. It counts from the next restart. */
  patience: Duration;
  paused: boolean;
}

export function Guard({ patience, paused }: GuardProps): ReactElement {
  const [line, setLine] = useState('');
  const answered = useRef(false);

  const watch = useRoutine((tools) => keepWatch(tools, { patience, answered, setLine }), { paused, label: 'watch' });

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
