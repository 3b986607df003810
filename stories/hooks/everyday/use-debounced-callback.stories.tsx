import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { Autosave } from './code/autosave.tsx';
import code from './code/autosave.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useDebouncedCallback',
  component: Autosave,
  tags: ['autodocs'],
  args: { wait: '2s', flushOnExit: true, onSave: fn() },
  argTypes: { wait: { control: 'text' }, onSave: { table: { disable: true } } },
  ...onBench({
    about:
      'Gives a function that makes one call, with the latest arguments, when the calls to it have stopped. Its `timer` is the wait, for a widget to draw.',
    hint: 'Write, and stop. Then write more, and unmount before the bar runs out: that edit is saved too.',
    manual: 'everyday',
    files: { 'autosave.tsx': code },
  }),
} satisfies Meta<typeof Autosave>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ args, canvas, sees, toggleMounted, userEvent }, clock) => {
    await userEvent.type(canvas.getByRole('textbox'), 'Milk');
    await clock.advance(1999);
    await sees('output', 'Not saved yet');
    await clock.advance(1);
    await sees('output', 'Saved');
    await userEvent.type(canvas.getByRole('textbox'), ', eggs');
    await toggleMounted();
    await expect(args.onSave).toHaveBeenCalledTimes(2);
    await expect(args.onSave).toHaveBeenLastCalledWith('Milk, eggs');
  }),
};

export const DropsTheEditWithoutFlushOnExit: Story = {
  tags: ['!dev', '!autodocs'],
  args: { flushOnExit: false },
  ...visit(async ({ args, canvas, press, toggleMounted, userEvent }, clock) => {
    await userEvent.type(canvas.getByRole('textbox'), 'Milk');
    await press('Save now');
    await userEvent.type(canvas.getByRole('textbox'), ', eggs');
    await toggleMounted();
    await clock.advance('2s');
    await expect(args.onSave).toHaveBeenCalledTimes(1);
    await expect(args.onSave).toHaveBeenCalledWith('Milk');
  }),
};
