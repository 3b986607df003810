import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Skills } from './code/skills.tsx';
import code from './code/skills.tsx?raw';

const meta = {
  title: 'Hooks/Games/useCooldown',
  component: Skills,
  tags: ['autodocs'],
  args: { duration: '3s', maxCharges: 3, rate: 1 },
  argTypes: {
    duration: { control: 'text' },
    maxCharges: { control: { type: 'range', min: 1, max: 5, step: 1 } },
    rate: { control: { type: 'range', min: 0.25, max: 4, step: 0.25 } },
  },
  ...onBench({
    about: 'A cooldown with charges, haste, refunds, and other cooldowns that it shares.',
    hint: 'Press the skills, or Q and W. Both share a short global cooldown.',
    manual: 'games',
    files: { 'skills.tsx': code },
  }),
} satisfies Meta<typeof Skills>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { duration: '1h' },
  play: worksThenUnmounts({ press: 'Dash', logs: 'dash 2 of 3 charges' }),
};
