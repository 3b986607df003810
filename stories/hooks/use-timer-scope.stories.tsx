import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Bubbles } from './code/bubbles.tsx';
import code from './code/bubbles.tsx?raw';

const meta = {
  title: 'Hooks/Scopes/useTimerScope',
  component: Bubbles,
  tags: ['autodocs'],
  args: { life: '4s' },
  argTypes: { life: { control: 'text' } },
  ...onBench({
    about: 'Gives a scope that ends with the component, for any number of timers made in event handlers.',
    hint: 'Blow a few bubbles, then unmount: they all go at once.',
    manual: 'hooks',
    files: { 'bubbles.tsx': code },
  }),
} satisfies Meta<typeof Bubbles>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { life: '1h' },
  play: worksThenUnmounts({ press: 'Blow a bubble', logs: 'bubble running' }),
};
