import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { SpellBook } from './code/spell-book.tsx';
import code from './code/spell-book.tsx?raw';

const meta = {
  title: 'Hooks/Games/useCooldowns',
  component: SpellBook,
  tags: ['autodocs'],
  ...onBench({
    about: 'A cooldown for each entry of your data. An id keeps its state as others come and go.',
    hint: 'Cast Frost, then learn Nova: Frost goes on where it was.',
    manual: 'games',
    files: { 'spell-book.tsx': code },
  }),
} satisfies Meta<typeof SpellBook>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ press: 'Spark', logs: 'Spark 1 of 2 charges' }),
};
