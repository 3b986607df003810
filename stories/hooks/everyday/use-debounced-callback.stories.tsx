import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { NameCheck } from './code/name-check.tsx';
import code from './code/name-check.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useDebouncedCallback',
  component: NameCheck,
  tags: ['autodocs'],
  args: { wait: '1s' },
  argTypes: { wait: { control: 'text' } },
  ...onBench({
    about:
      'Gives a function that makes one call, with the latest arguments, when the calls to it have stopped. Its `timer` is the wait, for a widget to draw.',
    hint: 'Type a short name, and stop. Then type more, and leave the field: that checks it at once.',
    manual: 'everyday#debounce-and-throttle',
    files: { 'name-check.tsx': code },
  }),
} satisfies Meta<typeof NameCheck>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, logOf, sees, userEvent }, clock) => {
    await userEvent.type(canvas.getByRole('searchbox'), 'Ada');
    await clock.advance(999);
    await sees('output', 'Choose a name');
    await clock.advance(1);
    await sees('output', 'Use four or more letters');
    await userEvent.type(canvas.getByRole('searchbox'), 'lyn');
    await userEvent.tab();
    await sees('output', 'That will do');
    await expect(await logOf('check')).toEqual(['called with "Ada"', 'called with "Adalyn"']);
  }),
};
