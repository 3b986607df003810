import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { visit } from '../support/visit/visit.ts';
import icons from './code/icons.tsx?raw';
import { StackingBuff } from './code/stacking-buff.tsx';
import code from './code/stacking-buff.tsx?raw';
import { onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/BuffIcon',
  component: StackingBuff,
  tags: ['autodocs'],
  args: { duration: '12s', warnAt: '4s', paused: false },
  argTypes: { duration: TEXT, warnAt: TEXT },
  ...onStand('An effect that wears off: its time left, its stacks, and a warning near the end.', {
    'stacking-buff.tsx': code,
    'icons.tsx': icons,
  }),
} satisfies Meta<typeof StackingBuff>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const StacksAndWearsOff: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ button, canvas, press, sees }, clock) => {
    await clock.advance('8s');
    await press('Add a stack');
    await sees('[data-part="stacks"]', '3');
    await sees('[data-part="time"]', '12');
    const { left } = button('Add a stack').getBoundingClientRect();
    await clock.advance('12s');
    await expect(canvas.queryByLabelText('Haste')).toBeNull();
    await expect(button('Add a stack').getBoundingClientRect().left).toBe(left);
  }),
};
