import type { Decorator } from '@storybook/react-vite';
import { type ReactNode, useEffect } from 'react';

const INPUT = ['pointermove', 'pointerdown', 'wheel', 'keydown'];

function OuterInput({ children }: { children: ReactNode }): ReactNode {
  useEffect(() => {
    if (window.parent === window) return;
    // The playground runs the library's development build, where a script's event counts as activity.
    const passOn = (): void => void dispatchEvent(new Event('pointermove'));
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    for (const type of INPUT) parent.addEventListener(type, passOn, options);
    return () => listening.abort();
  }, []);
  return children;
}

/** Makes input to the sidebar, toolbar and panel count as activity. They are outside the story's frame. */
export const withOuterInput: Decorator = (Story) => (
  <OuterInput>
    <Story />
  </OuterInput>
);
