import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement, useState } from 'react';
import { expect } from 'storybook/test';
import { checked, framed } from './frame.tsx';
import { IdleLogout } from './idle-logout.tsx';
import code from './idle-logout.tsx?raw';

function Account(): ReactElement {
  const [isSignedIn, setIsSignedIn] = useState(true);
  if (!isSignedIn) return <button onClick={() => setIsSignedIn(true)}>Sign in again</button>;
  return (
    <>
      <h2>Signed in</h2>
      <IdleLogout warnAfter="5s" grace="10s" onLogout={() => setIsSignedIn(false)} />
    </>
  );
}

const meta = {
  title: 'Examples/Idle logout',
  tags: ['autodocs'],
  render: () => <Account />,
  ...framed({
    about: 'One timeout that any activity restarts, and a second that runs while the warning is up.',
    hint: 'Keep your hands off the pointer and the keys for five seconds.',
    manual: 'hooks',
    files: { 'idle-logout.tsx': code },
  }),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const WarnsThenSignsOut: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    await clock.advance('4s');
    await userEvent.keyboard('x');
    await clock.advance('4s');
    await expect(canvas.queryByRole('alertdialog')).toBeNull();
    await clock.advance('1s');
    await userEvent.click(canvas.getByText('Stay signed in'));
    await clock.advance('14s');
    await expect(canvas.getByRole('timer')).toHaveTextContent('0:01');
    await clock.advance('1s');
    await expect(canvas.getByText('Sign in again')).toBeVisible();
  }),
};
