import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Outbox } from './code/outbox.tsx';
import code from './code/outbox.tsx?raw';

const meta = {
  title: 'Hooks/Scopes/useScheduler',
  component: Outbox,
  tags: ['autodocs'],
  args: { grace: '5s', onSend: fn() },
  argTypes: { grace: { control: 'text' } },
  ...onBench({
    about: 'Gives the scheduler of the nearest provider. Timers made on it outlive the component.',
    hint: 'Send, then unmount. This timer stays, and the letter still goes.',
    manual: 'scheduler',
    files: { 'outbox.tsx': code },
  }),
} satisfies Meta<typeof Outbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const ItsTimerOutlivesTheUnmount: Story = {
  tags: ['!dev', '!autodocs'],
  args: { grace: '1h' },
  play: worksThenUnmounts({ press: 'Send', logs: 'letter running', leaves: '1 live timer' }),
};
