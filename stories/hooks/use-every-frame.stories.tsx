import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Orbit } from './code/orbit.tsx';
import code from './code/orbit.tsx?raw';

const meta = {
  title: 'Hooks/Animation/useEveryFrame',
  component: Orbit,
  tags: ['autodocs'],
  args: { degreesPerSecond: 90, maxDelta: '250ms', paused: false },
  argTypes: {
    degreesPerSecond: { control: { type: 'range', min: -360, max: 360, step: 10 } },
    maxDelta: { control: 'text' },
  },
  ...onBench({
    about: 'The update loop: calls back in each frame with the scope time since the last one.',
    hint: 'Stall the page: maxDelta keeps the planet from leaping ahead.',
    canStall: true,
    manual: 'hooks',
    files: { 'orbit.tsx': code },
  }),
} satisfies Meta<typeof Orbit>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ logs: 'orbit running' }),
};
