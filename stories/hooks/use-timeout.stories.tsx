import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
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
    manual: 'hooks',
    files: { 'fuse.tsx': code },
  }),
} satisfies Meta<typeof Fuse>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const Idle: Story = { name: 'Idle, with a null delay', args: { delay: null } };

export const FiresWhenDue: Story = {
  tags: ['!dev', '!autodocs'],
  args: { delay: '200ms' },
  play: worksThenUnmounts({ logs: 'fuse fired' }),
};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { delay: '1h' },
  play: worksThenUnmounts({ press: 'Restart', logs: 'fuse running' }),
};
