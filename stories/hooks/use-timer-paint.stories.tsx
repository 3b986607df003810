import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Sunrise } from './code/sunrise.tsx';
import code from './code/sunrise.tsx?raw';

const meta = {
  title: 'Hooks/Showing time/useTimerPaint',
  component: Sunrise,
  tags: ['autodocs'],
  args: { dayLength: '5s' },
  argTypes: {
    dayLength: { control: 'text' },
    resolution: { control: 'inline-radio', options: [undefined, '100ms', '500ms'] },
  },
  ...onBench({
    about: 'Draws a timer straight to the DOM or a canvas, with no render. The widgets are drawn the same way.',
    hint: 'Slow time down in the toolbar, or choose a resolution in the controls.',
    manual: 'hooks',
    files: { 'sunrise.tsx': code },
  }),
} satisfies Meta<typeof Sunrise>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ logs: 'day running' }),
};
