import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Laps } from './code/laps.tsx';
import code from './code/laps.tsx?raw';

const meta = {
  title: 'Hooks/useStopwatch',
  component: Laps,
  tags: ['autodocs'],
  args: { paused: false },
  ...onBench({
    about: 'Counts up in whole seconds, and renders once for each. Its handle has the exact time.',
    hint: 'Take a lap or two. Pause it in the controls.',
    manual: 'hooks',
    files: { 'laps.tsx': code },
  }),
} satisfies Meta<typeof Laps>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ logs: 'race running' }),
};
