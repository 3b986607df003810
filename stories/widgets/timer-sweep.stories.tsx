import type { Meta, StoryObj } from '@storybook/react-vite';
import { RespawnSweep } from './code/respawn-sweep.tsx';
import code from './code/respawn-sweep.tsx?raw';
import { BOLT_ICON, DIRECTION, NO_CONTROL, onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/TimerSweep',
  component: RespawnSweep,
  tags: ['autodocs'],
  args: { icon: BOLT_ICON, period: '8s', direction: 'drain', paused: false },
  argTypes: { icon: NO_CONTROL, period: TEXT, direction: DIRECTION },
  ...onStand('A shade over an icon, which a clock hand sweeps away.', { 'respawn-sweep.tsx': code }),
} satisfies Meta<typeof RespawnSweep>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};
