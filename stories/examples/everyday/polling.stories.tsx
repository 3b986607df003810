import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { useWait } from 'tickloom';
import { expect } from 'storybook/test';
import { checked, framed } from './frame.tsx';
import { Polling } from './polling.tsx';
import code from './polling.tsx?raw';

function SlowServer(): ReactElement {
  const wait = useWait();
  const [{ sent, mostOpen }, setTraffic] = useState({ sent: 0, open: 0, mostOpen: 0 });
  const fetchStatus = async (): Promise<string> => {
    const latency = sent % 2 === 0 ? '0.5s' : '3s';
    setTraffic((last) => ({
      sent: last.sent + 1,
      open: last.open + 1,
      mostOpen: Math.max(last.mostOpen, last.open + 1),
    }));
    await wait(latency);
    setTraffic((last) => ({ ...last, open: last.open - 1 }));
    return `Answer ${sent + 1} took ${latency}`;
  };
  return (
    <>
      <Polling fetchStatus={fetchStatus} />
      <p>
        Requests: {sent}. Most open at once: {mostOpen}.
      </p>
    </>
  );
}

const meta = {
  title: 'Examples/Polling',
  tags: ['autodocs'],
  render: () => <SlowServer />,
  ...framed({
    about: 'The next request starts two seconds after the last has ended, however slow the server is.',
    hint: 'Every other request takes 3 seconds, longer than the period, yet only one is ever open.',
    manual: 'scheduler',
    files: { 'polling.tsx': code },
  }),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const NeverOverlaps: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas }, clock) => {
    const log: (string | null)[] = [];
    for (const wait of ['2s', '4s', '2s', '4s'] as const) {
      await clock.advance(wait);
      log.push(canvas.getByText(/^Requests:/).textContent);
    }
    await expect(log).toEqual([1, 2, 3, 4].map((sent) => `Requests: ${sent}. Most open at once: 1.`));
  }),
};
