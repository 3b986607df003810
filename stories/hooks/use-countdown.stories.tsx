import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Launch } from './code/launch.tsx';
import code from './code/launch.tsx?raw';

const meta = {
  title: 'Hooks/Showing time/useCountdown',
  component: Launch,
  tags: ['autodocs'],
  args: { length: '10s', paused: false },
  argTypes: { length: { control: 'text' } },
  ...onBench({
    about: 'Counts down in whole seconds, split for display, and renders once for each.',
    hint: 'One render a second, and the last one lands exactly on the end.',
    manual: 'hooks',
    files: { 'launch.tsx': code },
  }),
} satisfies Meta<typeof Launch>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UntilNewYear: Story = {
  name: 'Until a date, which ignores pause and speed',
  args: { length: { until: `${new Date().getFullYear() + 1}-01-01T00:00` } },
  argTypes: { length: { control: 'object' } },
};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { length: '1h' },
  play: worksThenUnmounts({ logs: 'render shows' }),
};
