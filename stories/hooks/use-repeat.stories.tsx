import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit, visitLive } from '../support/visit/visit.ts';
import { ThreeModes } from './code/three-modes.tsx';
import code from './code/three-modes.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useRepeat',
  component: ThreeModes,
  tags: ['autodocs'],
  args: { period: '600ms' },
  argTypes: { period: { control: 'text' } },
  ...onBench({
    about:
      'Calls back each period. After a stall `coalesce` makes one call for all that it missed, `burst` makes one for each, and `gap` counts afresh.',
    hint: 'Stall the page, and see how each mode catches up.',
    canStall: true,
    manual: 'hooks#the-basic-hooks',
    files: { 'three-modes.tsx': code },
  }),
} satisfies Meta<typeof ThreeModes>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ logOf }, clock) => {
    await clock.advance('600ms');
    await clock.step('2s');
    await expect(await logOf('coalesce')).toEqual(['running', 'fired', 'fired, for 3 periods']);
    await expect(await logOf('burst')).toEqual(['running', 'fired', 'fired', 'fired', 'fired']);
    await expect(await logOf('gap')).toEqual(['running', 'fired', 'fired']);
  }),
};

export const TheStallButtonStalls: Story = {
  tags: ['!dev', '!autodocs'],
  ...visitLive(async ({ press, seesLogged }) => {
    await press(/^Stall the page/);
    await seesLogged(/coalesce fired, for \d+ periods/);
  }),
};
