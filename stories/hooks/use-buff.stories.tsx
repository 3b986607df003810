import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Poison } from './code/poison.tsx';
import code from './code/poison.tsx?raw';

const meta = {
  title: 'Hooks/Games/useBuff',
  component: Poison,
  tags: ['autodocs'],
  args: { duration: '6s', tick: '1s', maxStacks: 5, carry: 0.3 },
  argTypes: {
    duration: { control: 'text' },
    tick: { control: 'text' },
    maxStacks: { control: { type: 'range', min: 1, max: 9, step: 1 } },
    carry: { control: { type: 'range', min: 0, max: 1, step: 0.1 } },
  },
  ...onBench({
    about: 'An effect that stacks, ticks and wears off.',
    hint: 'Poison twice: it stacks, and the ticks keep their beat.',
    canStall: true,
    manual: 'games#buffs',
    files: { 'poison.tsx': code },
  }),
} satisfies Meta<typeof Poison>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, logOf, press, sees }, clock) => {
    await expect(disabledButtons()).toEqual(['Cure']);
    await press('Poison');
    await clock.advance('1.5s');
    await press('Poison');
    await clock.advance('0.5s');
    await sees('output', '6 damage');
    await press('Cure');
    await expect(await logOf('poison')).toEqual([
      'applied: 1 stack',
      'ticked, with 1 stack',
      'adjusted: 2 stacks, 7.8 s left',
      'ticked, with 2 stacks',
      'removed',
    ]);
  }),
};
