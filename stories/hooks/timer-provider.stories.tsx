import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Kitchen } from './code/kitchen.tsx';
import code from './code/kitchen.tsx?raw';

const meta = {
  title: 'Hooks/Basics/TimerProvider',
  component: Kitchen,
  tags: ['autodocs'],
  args: { timeScale: 1 },
  argTypes: { timeScale: { control: { type: 'range', min: 0, max: 4, step: 0.25 } } },
  ...onBench({
    about: 'Gives the hooks below it one flow of time, to pause and to scale. Hooks work without it too.',
    hint: 'Take a break, or change timeScale in the controls. No timer restarts.',
    manual: 'hooks#the-provider',
    files: { 'kitchen.tsx': code },
  }),
} satisfies Meta<typeof Kitchen>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ logOf, press, setControls }, clock) => {
    await clock.advance('2s');
    await press('Take a break');
    await clock.advance('5s');
    await press('Back to work');
    setControls({ timeScale: 2 });
    await clock.advance('1s');
    await expect(await logOf('coffee')).toEqual([
      'running',
      'paused with its scope',
      'resumed with its scope',
      'fired',
    ]);
  }),
};
