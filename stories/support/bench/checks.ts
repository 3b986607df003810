import { expect, userEvent, waitFor, within } from 'storybook/test';

type Play = (context: { canvasElement: HTMLElement }) => Promise<void>;

/** Generous, since a test machine may be busy. No check depends on how long anything takes. */
export const PATIENCE = { timeout: 30_000 };

interface Script {
  /** A button to press first. */
  press?: string;
  /** What the log must then come to say. */
  logs: string;
  /** How the count of live timers must read at once after the unmount. */
  leaves?: string;
}

/** Checks that a sample does its work, and that unmounting it ends its timers with no error. */
export function worksThenUnmounts({ press, logs, leaves = '0 live timers' }: Script): Play {
  return async ({ canvasElement }) => {
    const canvas = within(canvasElement);
    const log = canvas.getByRole('list', { name: /^Log/ });
    if (press) await userEvent.click(canvas.getByRole('button', { name: press }));
    await waitFor(() => expect(log).toHaveTextContent(logs), PATIENCE);
    await userEvent.click(canvas.getByRole('switch', { name: 'Mounted' }));
    await waitFor(() => expect(canvas.getByTestId('live-count')).toHaveTextContent(leaves));
    await expect(log.querySelector('[data-kind="error"]')).toBeNull();
  };
}
