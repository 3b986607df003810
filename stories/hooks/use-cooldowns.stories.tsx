import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { SpellBook } from './code/spell-book.tsx';
import code from './code/spell-book.tsx?raw';

const meta = {
  title: 'Hooks/Games/useCooldowns',
  component: SpellBook,
  tags: ['autodocs'],
  ...onBench({
    about: 'A cooldown for each entry of your data. An id keeps its state as others come and go.',
    hint: 'Cast Frost, then learn Nova: Frost goes on where it was.',
    manual: 'games#cooldowns',
    files: { 'spell-book.tsx': code },
  }),
} satisfies Meta<typeof SpellBook>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ button, logOf, press }, clock) => {
    await press(/^Frost/);
    await clock.advance('3s');
    await press('Learn Nova');
    await expect(button(/^Nova/)).toBeVisible();
    await clock.advance(1999);
    await expect(await logOf('Frost')).toEqual(['triggered: 0 of 1 charges']);
    await clock.advance(1);
    await expect(await logOf('Frost')).toEqual(['triggered: 0 of 1 charges', 'recharged: 1 of 1 charges']);
  }),
};
