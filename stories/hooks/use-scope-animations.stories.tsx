import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Windmill } from './code/windmill.tsx';
import code from './code/windmill.tsx?raw';

const meta = {
  title: 'Hooks/Animation/useScopeAnimations',
  component: Windmill,
  tags: ['autodocs'],
  args: { timeScale: 1 },
  argTypes: { timeScale: { control: { type: 'range', min: 0.25, max: 4, step: 0.25 } } },
  ...onBench({
    about:
      "Makes the CSS animations, transitions and Web Animations in an element follow the nearest scope's pause and scale.",
    hint: 'Pause, or change the scale: the CSS animation and the transition keep time with the timer.',
    manual: 'games',
    files: { 'windmill.tsx': code },
  }),
} satisfies Meta<typeof Windmill>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ logs: 'day running' }),
};
