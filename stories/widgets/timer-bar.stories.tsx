import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { visit } from '../support/visit/visit.ts';
import { CastBar } from './code/cast-bar.tsx';
import code from './code/cast-bar.tsx?raw';
import { DIRECTION, onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/TimerBar',
  component: CastBar,
  tags: ['autodocs'],
  args: { castTime: '6s', direction: 'fill', paused: false },
  argTypes: { castTime: TEXT, direction: DIRECTION },
  ...onStand('A bar that drains or fills. Children, if any, go on top of it.', { 'cast-bar.tsx': code }),
} satisfies Meta<typeof CastBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const IsPushedBackAndInterrupted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, find, press }, clock) => {
    await press('Push back');
    await clock.advance('6s');
    await expect(find('.tickloom-bar')).toHaveAttribute('data-status', 'running');
    await press('Interrupt');
    await expect(disabledButtons()).toEqual(['Push back', 'Interrupt']);
    await press('Cast');
    await expect(disabledButtons()).toEqual([]);
  }),
};
