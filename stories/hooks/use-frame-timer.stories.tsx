import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Sprite } from './code/sprite.tsx';
import code from './code/sprite.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useFrameTimer',
  component: Sprite,
  tags: ['autodocs'],
  args: { frames: 12 },
  argTypes: { frames: { control: { type: 'range', min: 1, max: 60, step: 1 } } },
  ...onBench({
    about: 'Counts drawn frames, not milliseconds: once, or `times` times.',
    hint: 'Press Step in the toolbar to count the frames. Its speed setting changes nothing here.',
    canStall: true,
    manual: 'hooks',
    files: { 'sprite.tsx': code },
  }),
} satisfies Meta<typeof Sprite>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ logs: 'pose fired' }),
};
