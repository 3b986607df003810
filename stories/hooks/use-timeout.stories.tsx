import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Fuse } from './code/fuse.tsx';
import code from './code/fuse.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useTimeout',
  component: Fuse,
  tags: ['autodocs'],
  args: { delay: '4s', paused: false },
  argTypes: { delay: { control: 'text' } },
  ...onBench({
    about: 'Calls the latest callback once, after a duration or at a date. It gives a stable handle.',
    hint: 'Restart the fuse, then unmount it. Or give it a bad delay, such as 1:30.',
    manual: 'hooks#the-basic-hooks',
    files: { 'fuse.tsx': code },
  }),
} satisfies Meta<typeof Fuse>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const Idle: Story = {
  name: 'Idle, with a null delay',
  args: { delay: null },
  parameters: { hint: 'A null delay leaves the fuse unlit, with nothing to restart.' },
};

export const IdleInvitesNoRestart: Story = {
  ...Idle,
  name: 'Idle invites no restart',
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, find }) => {
    await expect(disabledButtons()).toContain('Restart');
    await expect(find('.bench-bar p')).toHaveTextContent('nothing to restart');
  }),
};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, logOf, press, sees, toggleMounted }, clock) => {
    await clock.advance('3s');
    await press('Restart');
    await press('Add 2 s');
    await clock.advance(5999);
    await sees('output', 'Blasts: 0');
    await clock.advance(1);
    await sees('output', 'Blasts: 1');
    await expect(disabledButtons()).toEqual(['Add 2 s', 'Cancel']);
    await press('Restart');
    await toggleMounted();
    await expect(await logOf('fuse')).toEqual([
      'running',
      'restarted',
      'adjusted: 6 s left',
      'fired, and is done',
      'started',
      'dropped by its component',
    ]);
  }),
};

export const LogsOnlyWhatHappens: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ logOf, press, setControls }) => {
    setControls({ delay: '2s' });
    setControls({ paused: true });
    setControls({ paused: false });
    setControls({ delay: null });
    await press('Restart');
    await press('Add 2 s');
    await expect(await logOf('fuse')).toEqual(['running', 'restarted', 'paused', 'resumed', 'cancelled']);
  }),
};

export const ShowsABadDelayUntilItIsMended: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, logOf, press, sees, seesLogged, setControls }, clock) => {
    setControls({ delay: '1:30' });
    await expect(await canvas.findByRole('alert')).toHaveTextContent(/useTimeout.*1:30/);
    await seesLogged(/TypeError.*1:30/);
    await press('Restart');
    await expect((await logOf('fuse')).join()).not.toContain('started');
    setControls({ paused: true });
    await expect(await canvas.findByRole('alert')).toHaveTextContent(/useTimeout.*1:30/);
    await seesLogged(/TypeError.*1:30/);
    setControls({ delay: '1s', paused: false });
    await clock.advance('1s');
    await sees('output', 'Blasts: 1');
    await expect(canvas.queryByRole('alert')).toBeNull();
  }),
};
