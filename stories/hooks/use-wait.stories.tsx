import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { QuickDraw } from './code/quick-draw.tsx';
import code from './code/quick-draw.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useWait',
  component: QuickDraw,
  tags: ['autodocs'],
  args: { limit: '1s' },
  argTypes: { limit: { control: 'text' } },
  ...onBench({
    about:
      'Lets an async handler wait for a time, for frames, or for a test to pass. A wait gives `false` if it is cut short.',
    hint: 'Start a duel, and fire on “Draw!”. Then start one and unmount.',
    manual: 'hooks',
    files: { 'quick-draw.tsx': code },
  }),
} satisfies Meta<typeof QuickDraw>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { limit: '1h' },
  play: worksThenUnmounts({ press: 'Start a duel', logs: 'wait gave true' }),
};
