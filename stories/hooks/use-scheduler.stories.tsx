import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Outbox } from './code/outbox.tsx';
import code from './code/outbox.tsx?raw';

const meta = {
  title: 'Hooks/Scopes/useScheduler',
  component: Outbox,
  tags: ['autodocs'],
  args: { grace: '5s' },
  argTypes: { grace: { control: 'text' } },
  ...onBench({
    about: 'Gives the scheduler of the nearest provider. Timers made on it outlive the component.',
    hint: 'Send, then unmount. This timer stays, and the letter still goes.',
    manual: 'scheduler#in-a-component',
    files: { 'outbox.tsx': code },
  }),
} satisfies Meta<typeof Outbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ logOf, press, sees, toggleMounted }, clock) => {
    await press('Send');
    await clock.advance('5s');
    await sees('output', 'Letters sent: 1');
    await press('Send');
    await toggleMounted();
    await sees('.live-count', '1 live timer');
    await clock.advance('5s');
    await expect((await logOf('letter')).slice(2)).toEqual(['running', 'fired, and is done']);
  }),
};
