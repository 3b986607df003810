import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { expect } from 'storybook/test';
import { checked, framed } from './frame.tsx';
import { Auction } from './auction.tsx';
import code from './auction.tsx?raw';

const HOUR_MS = 3_600_000;

function ServerAhead({ getDeviceTime }: { getDeviceTime: () => number }): ReactElement {
  const getServerTime = (): number => getDeviceTime() + HOUR_MS;
  const [closesAt] = useState(() => getServerTime() + 40_000);
  return <Auction closesAt={closesAt} getServerTime={getServerTime} />;
}

const meta = {
  title: 'Examples/Auction',
  tags: ['autodocs'],
  render: (_, { loaded }) => <ServerAhead getDeviceTime={() => loaded.clock?.wallTime ?? Date.now()} />,
  ...framed({
    about: 'A countdown to a date, measured on the server’s clock, so a wrong clock on the device changes nothing.',
    hint: 'This server is an hour ahead of your device. A bid in the last 15 seconds puts off the close.',
    manual: 'time',
    files: { 'auction.tsx': code },
  }),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const ClosesOnServerTime: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    const countdown = canvas.getByRole('timer');
    await expect(countdown).toHaveTextContent('Closes in 0 min 40 s');
    await clock.advance('35s');
    await userEvent.click(canvas.getByRole('button'));
    await clock.advance('14s');
    await expect(countdown).toHaveTextContent('Closes in 0 min 1 s');
    await clock.advance('1s');
    await expect(countdown).toHaveTextContent('Sold');
  }),
};
