import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Bubbles } from './code/bubbles.tsx';
import code from './code/bubbles.tsx?raw';

const meta = {
  title: 'Hooks/Scopes/useTimerScope',
  component: Bubbles,
  tags: ['autodocs'],
  args: { life: '4s' },
  argTypes: { life: { control: 'text' } },
  ...onBench({
    about: 'Gives a scope that ends with the component, for any number of timers made in event handlers.',
    hint: 'Blow a few bubbles, then unmount: they all go at once.',
    manual: 'hooks#timers-in-handlers',
    files: { 'bubbles.tsx': code },
  }),
} satisfies Meta<typeof Bubbles>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, logOf, press, sees, toggleMounted }, clock) => {
    await expect(disabledButtons()).toEqual(['Pop them all']);
    for (let blown = 0; blown < 3; blown++) await press('Blow a bubble');
    await clock.advance('1s');
    await sees('.live-count', '3 live timers');
    await toggleMounted();
    await clock.advance('5s');
    await expect(await logOf('bubble')).toEqual([...Array(3).fill('running'), ...Array(3).fill('cancelled')]);
  }),
};
