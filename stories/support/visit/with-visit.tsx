import type { Args, Decorator } from '@storybook/react-vite';
import { type ReactElement, type Ref, useImperativeHandle, useState } from 'react';
import { type Clock, TimerProvider } from 'tickloom';

/** What a story's test loads, in order to play a visitor. */
export interface VisitSetup {
  /** Stands in for the toolbar's clock. */
  clock?: Clock;
  /** Gets a function that does the work of the Controls panel, which a test's page does not have. */
  controls: { current: ((changes: Args) => void) | null };
}

interface ControlledProps {
  ref: Ref<(changes: Args) => void>;
  children: (changed: Args) => ReactElement;
}

function Controlled({ ref, children }: ControlledProps): ReactElement {
  const [changed, setChanged] = useState<Args>({});
  useImperativeHandle(ref, () => (changes) => setChanged((earlier) => ({ ...earlier, ...changes })), []);
  return children(changed);
}

/** Gives the test of a story its clock and its controls. Other stories are left as they are. */
export const withVisit: Decorator = (Story, { args, loaded }) => {
  const setup: VisitSetup | undefined = loaded.visit;
  if (!setup) return <Story />;
  return (
    <TimerProvider clock={setup.clock}>
      <Controlled ref={setup.controls}>{(changed) => <Story args={{ ...args, ...changed }} />}</Controlled>
    </TimerProvider>
  );
};
