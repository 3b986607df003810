import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Skills } from './code/skills.tsx';
import code from './code/skills.tsx?raw';

const meta = {
  title: 'Hooks/Games/useCooldown',
  component: Skills,
  tags: ['autodocs'],
  args: { duration: '3s', maxCharges: 3, rate: 1 },
  argTypes: {
    duration: { control: 'text' },
    maxCharges: { control: { type: 'range', min: 1, max: 5, step: 1 } },
    rate: { control: { type: 'range', min: 0.25, max: 4, step: 0.25 } },
  },
  ...onBench({
    about: 'A cooldown with charges, haste, refunds, and other cooldowns that it shares.',
    hint: 'Press the skills, or Q and W. Both share a short global cooldown.',
    manual: 'games#cooldowns',
    files: { 'skills.tsx': code },
  }),
} satisfies Meta<typeof Skills>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, logOf, press, toggleMounted, userEvent }, clock) => {
    await expect(disabledButtons()).toEqual(['Refund 2 s of Heal']);
    await press('Dash');
    await userEvent.keyboard('w');
    await expect(await logOf('heal')).toEqual([]);
    await clock.advance('700ms');
    await userEvent.keyboard('w');
    await press('Refund 2 s of Heal');
    await clock.advance('700ms');
    await userEvent.keyboard('q');
    await toggleMounted();
    await expect(await logOf('dash')).toEqual([
      'triggered: 2 of 3 charges',
      'triggered: 1 of 3 charges',
      'dropped by its component',
    ]);
    await expect(await logOf('heal')).toEqual([
      'triggered: 0 of 1 charges',
      'adjusted: 0 of 1 charges, 4 s left',
      'dropped by its component',
    ]);
  }),
};
