import type { Meta, StoryObj } from '@storybook/react-vite';
import { StackingBuff } from './code/stacking-buff.tsx';
import code from './code/stacking-buff.tsx?raw';
import { HASTE_ICON, NO_CONTROL, onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/BuffIcon',
  component: StackingBuff,
  tags: ['autodocs'],
  args: { icon: HASTE_ICON, duration: '12s', warnAt: '4s', paused: false },
  argTypes: { icon: NO_CONTROL, duration: TEXT, warnAt: TEXT },
  ...onStand('An effect that wears off: its time left, its stacks, and a warning near the end.', {
    'stacking-buff.tsx': code,
  }),
} satisfies Meta<typeof StackingBuff>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};
