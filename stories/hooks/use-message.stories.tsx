import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Archery } from './code/archery.tsx';
import code from './code/archery.tsx?raw';

const meta = {
  title: 'Hooks/Messages and workers/useMessage',
  component: Archery,
  tags: ['autodocs'],
  args: { flight: '2s' },
  argTypes: { flight: { control: 'text' } },
  ...onBench({
    about: 'Listens to one type of message while the component is mounted. A delayed message is an ordinary timer.',
    hint: 'Loose several arrows, then pause time in the toolbar: they hang in the air.',
    manual: 'messages-and-workers',
    files: { 'archery.tsx': code },
  }),
} satisfies Meta<typeof Archery>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { flight: '1h' },
  play: worksThenUnmounts({ press: 'Loose an arrow', logs: 'hit running' }),
};
