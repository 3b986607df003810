import type { Decorator, Parameters, StoryContext } from '@storybook/react-vite';
import { type ReactElement, type ReactNode, useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { TimerProvider } from 'tickloom';
import { createTestClock, type TestClock } from 'tickloom/testing';
import { PATIENCE } from '../../support/bench/checks.ts';
import '../../support/controls.css';
import { type SampleDocs, sampleDocs } from '../../support/sample-docs.tsx';
import './frame.css';

interface FrameProps {
  /** What to try. */
  hint: string;
  /** Adds a button that unmounts the example and mounts it again, as closing and opening its page would. */
  canLeave?: boolean;
}

function Frame({ hint, canLeave, children }: FrameProps & { children: ReactNode }): ReactElement {
  const [isAway, setIsAway] = useState(false);
  return (
    <div className="card controls everyday">
      <section>{isAway ? 'You are away.' : children}</section>
      <footer>
        <p>{hint}</p>
        {canLeave && <button onClick={() => setIsAway(!isAway)}>{isAway ? 'Come back' : 'Leave'}</button>}
      </footer>
    </div>
  );
}

/** The part of an example's story file that frames it, with a docs page. */
export function framed({ hint, canLeave, ...docs }: SampleDocs & FrameProps): {
  decorators: Decorator[];
  parameters: Parameters;
} {
  const withFrame: Decorator = (Story, { loaded }) => (
    <TimerProvider clock={loaded.clock}>
      <Frame hint={hint} canLeave={canLeave}>
        <Story />
      </Frame>
    </TimerProvider>
  );
  return { decorators: [withFrame], parameters: sampleDocs(docs) };
}

type CheckContext = Pick<StoryContext, 'args' | 'canvas' | 'loaded' | 'userEvent'>;
type Check = (context: CheckContext, clock: TestClock) => Promise<void>;

/** The part of a story that checks an example on a test clock, with the given keys of `localStorage` empty. */
export function checked(
  check: Check,
  storageKeys: string[] = [],
): { loaders: () => { clock: TestClock }; play: (context: CheckContext) => Promise<void> } {
  return {
    loaders() {
      for (const key of storageKeys) localStorage.removeItem(key);
      return { clock: createTestClock({ frameMs: 250 }) };
    },
    play: (context) => check(context, context.loaded.clock),
  };
}

/** Waits until this tab has been chosen to make a key's calls. That takes real time, whatever the clock. */
export function untilCalling(key: string): Promise<void> {
  const heldLocks = async (): Promise<unknown[]> => (await navigator.locks.query()).held!.map(({ name }) => name);
  return waitFor(async () => expect(await heldLocks()).toContain(`tickloom calling ${key}`), PATIENCE);
}
