import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Guard } from './code/guard.tsx';
import code from './code/guard.tsx?raw';

const meta = {
  title: 'Hooks/Games/useRoutine',
  component: Guard,
  tags: ['autodocs'],
  args: { patience: '3s', paused: false },
  argTypes: { patience: { control: 'text' } },
  ...onBench({
    about:
      'Runs a script that sleeps. Cancelling or unmounting makes the sleep throw, so the script stops there and its `finally` runs.',
    hint: 'Answer the guard in time, or cancel in mid-sentence.',
    manual: 'games#routines',
    files: { 'guard.tsx': code },
  }),
} satisfies Meta<typeof Guard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, press, sees }, clock) => {
    await clock.advance('2s');
    await press('“A friend!”');
    await clock.advance('100ms');
    await sees('output', 'Pass, friend.');
    await press('Cancel');
    await sees('output', 'Off duty.');
    await expect(disabledButtons()).toEqual(['“A friend!”', 'Cancel']);
  }),
};
