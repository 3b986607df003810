import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Chest } from './code/chest.tsx';
import code from './code/chest.tsx?raw';

const meta = {
  title: 'Hooks/Saving/usePersistedTimer',
  component: Chest,
  tags: ['autodocs'],
  args: { refill: '45s', storageKey: 'playground-chest', storage: 'local' },
  argTypes: { refill: { control: 'text' }, storage: { control: 'inline-radio', options: ['local', 'session'] } },
  ...onBench({
    about: 'Keeps a timer, cooldown or sequence in storage, counts the time away, and follows other tabs.',
    hint: 'Open the chest. Then unmount, reload, or open a second tab: the wait goes on.',
    manual: 'saving',
    files: { 'chest.tsx': code },
  }),
} satisfies Meta<typeof Chest>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  args: { storageKey: `check-${Date.now()}`, storage: 'session' },
  play: worksThenUnmounts({ press: 'Open the chest', logs: 'chest 0 of 1 charges' }),
};
