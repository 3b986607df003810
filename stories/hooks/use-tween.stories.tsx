import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { HealthBar } from './code/health-bar.tsx';
import code from './code/health-bar.tsx?raw';

const meta = {
  title: 'Hooks/Animation/useTween',
  component: HealthBar,
  tags: ['autodocs'],
  args: { duration: '1s', ease: 'ease-out' },
  argTypes: {
    duration: { control: 'text' },
    ease: { control: 'inline-radio', options: ['linear', 'ease', 'ease-in', 'ease-out', 'ease-in-out'] },
  },
  ...onBench({
    about: 'A value that moves to each new target in scope time, with no render.',
    hint: 'Heal in the middle of a hit: the bar turns round from where it is.',
    manual: 'games',
    files: { 'health-bar.tsx': code },
  }),
} satisfies Meta<typeof HealthBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { duration: '1h' },
  play: worksThenUnmounts({ press: 'Take a hit', logs: 'health running' }),
};
