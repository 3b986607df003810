import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { ThreeModes } from './code/three-modes.tsx';
import code from './code/three-modes.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useRepeat',
  component: ThreeModes,
  tags: ['autodocs'],
  args: { period: '600ms' },
  argTypes: { period: { control: 'text' } },
  ...onBench({
    about:
      'Calls back each period. After a stall `coalesce` makes one call for all that it missed, `burst` makes one for each, and `gap` counts afresh.',
    hint: 'Stall the page, and see how each mode catches up.',
    canStall: true,
    manual: 'hooks',
    files: { 'three-modes.tsx': code },
  }),
} satisfies Meta<typeof ThreeModes>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ logs: 'gap fired' }),
};
