import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { useScheduler } from 'tickloom';
import { expect } from 'storybook/test';
import { checked, framed } from './frame.tsx';
import { Auction } from './auction.tsx';
import code from './auction.tsx?raw';

const HOUR_MS = 3_600_000;

/** A server whose clock is an hour behind the device's, and which takes half a second to answer. */
function WithServer(): ReactElement {
  const scheduler = useScheduler();
  const [opensAt] = useState(() => ({ server: scheduler.wallTime - HOUR_MS, here: scheduler.now }));
  const fetchServerTime = async (): Promise<number> => {
    await scheduler.wait('250ms');
    const time = opensAt.server + scheduler.now - opensAt.here;
    await scheduler.wait('250ms');
    return time;
  };
  return <Auction closesAt={opensAt.server + 40_000} fetchServerTime={fetchServerTime} />;
}

const meta = {
  title: 'Examples/Auction',
  tags: ['autodocs'],
  render: () => <WithServer />,
  ...framed({
    about: 'A countdown to a date, measured on the server’s clock, so a wrong clock on the device changes nothing.',
    hint: 'This server is an hour behind your device. Changing the device’s clock moves nothing. A bid in the last 15 seconds puts off the close.',
    realTime: true,
    manual: 'autosave-and-sessions#server-time',
    files: { 'auction.tsx': code },
  }),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const ClosesOnServerTime: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    await clock.advance('1s');
    const countdown = canvas.getByRole('timer');
    await expect(countdown).toHaveTextContent('Closes in 0:39');
    clock.wallTime += 24 * HOUR_MS;
    await clock.advance('34s');
    await expect(countdown).toHaveTextContent('Closes in 0:05');
    await userEvent.click(canvas.getByRole('button'));
    await clock.advance('14s');
    await expect(countdown).toHaveTextContent('Closes in 0:01');
    await clock.advance('1s');
    await expect(countdown).toHaveTextContent('Sold');
  }),
};

export const TakesNoBidBeforeTheServerAnswers: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    await expect(canvas.getByRole('timer')).toHaveTextContent('Asking the server…');
    await userEvent.click(canvas.getByRole('button'));
    await clock.advance('1s');
    await expect(canvas.getByRole('timer')).toHaveTextContent('Closes in 0:39');
    await expect(canvas.getByRole('heading')).toHaveTextContent('€120');
  }),
};

export const IsNotSoldWithoutABid: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    const bid = canvas.getByRole('button');
    bid.focus();
    await clock.advance('41s');
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('timer')).toHaveTextContent('Closed, with no bids');
    await expect(bid).toHaveAttribute('aria-disabled', 'true');
    await expect(bid).toHaveFocus();
  }),
};
