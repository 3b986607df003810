import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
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
    clock: 'frame',
    manual: 'saving#across-reloads-and-tabs',
    files: { 'chest.tsx': code },
  }),
} satisfies Meta<typeof Chest>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  args: { storageKey: `check-${Date.now()}`, storage: 'session' },
  ...visit(async ({ disabledButtons, logOf, press, sees, toggleMounted }, clock) => {
    await expect(disabledButtons()).toEqual(['Refill now']);
    await press('Open the chest');
    await clock.advance('5s');
    await toggleMounted();
    await clock.advance('10s');
    await toggleMounted();
    await sees('.stage [role="timer"]', '0:30');
    await expect(disabledButtons()).toEqual(['Open the chest']);
    await press('Refill now');
    await sees('.stage .tickloom-ring', 'Full');
    await expect(await logOf('chest')).toEqual([
      'triggered: 0 of 1 charges',
      'dropped by its component',
      'running',
      'refilled: 1 of 1 charges',
    ]);
  }),
};
