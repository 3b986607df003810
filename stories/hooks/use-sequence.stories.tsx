import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { TrafficLight } from './code/traffic-light.tsx';
import code from './code/traffic-light.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useSequence',
  component: TrafficLight,
  tags: ['autodocs'],
  args: { green: '2s', paused: false },
  argTypes: { green: { control: 'text' } },
  ...onBench({
    about: 'Plays steps in time order. It loops without drift, pauses, and seeks to a time or a label.',
    hint: 'Ask to cross: the sequence seeks to the step labelled “slow”.',
    manual: 'hooks',
    files: { 'traffic-light.tsx': code },
  }),
} satisfies Meta<typeof TrafficLight>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { green: '1h' },
  play: worksThenUnmounts({ press: 'Let me cross', logs: 'cycle step slow' }),
};
