import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Kitchen } from './code/kitchen.tsx';
import code from './code/kitchen.tsx?raw';

const meta = {
  title: 'Hooks/Basics/TimerProvider',
  component: Kitchen,
  tags: ['autodocs'],
  args: { timeScale: 1 },
  argTypes: { timeScale: { control: { type: 'range', min: 0, max: 4, step: 0.25 } } },
  ...onBench({
    about: 'Gives the hooks below it one flow of time, to pause and to scale. Hooks work without it too.',
    hint: 'Take a break, or change timeScale in the controls. No timer restarts.',
    manual: 'hooks',
    files: { 'kitchen.tsx': code },
  }),
} satisfies Meta<typeof Kitchen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ logs: 'toast fired' }),
};
