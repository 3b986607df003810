import { type ReactNode, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { onTestFinished } from 'vitest';

/** Mounts a React root in Strict Mode until the test ends. There is no `act`, so React schedules as in an app. */
export function mount(children: ReactNode) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  const render = (next: ReactNode) => flushSync(() => root.render(<StrictMode>{next}</StrictMode>));
  render(children);
  onTestFinished(() => {
    root.unmount();
    container.remove();
  });
  return {
    container,
    render,
    unmount: () => root.unmount(),
    find: (selector: string) => container.querySelector<HTMLElement>(selector)!,
  };
}
