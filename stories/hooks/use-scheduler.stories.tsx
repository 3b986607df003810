import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Outbox } from './code/outbox.tsx';
import code from './code/outbox.tsx?raw';

const meta = {
  title: 'Hooks/Scopes/useScheduler',
  component: Outbox,
  tags: ['autodocs'],
  args: { grace: '5s', onSend: fn() },
  argTypes: { grace: { control: 'text' }, onSend: { table: { disable: true } } },
  ...onBench({
    about: 'Gives the scheduler of the nearest provider. Timers made on it outlive the component.',
    hint: 'Send, then unmount. This timer stays, and the letter still goes.',
    manual: 'scheduler',
    files: { 'outbox.tsx': code },
  }),
} satisfies Meta<typeof Outbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ args, press, sees, toggleMounted }, clock) => {
    await press('Send');
    await toggleMounted();
    await sees('.live-count', '1 live timer');
    await clock.advance('5s');
    await expect(args.onSend).toHaveBeenCalledOnce();
  }),
};
