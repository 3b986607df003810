import type { Meta, StoryObj } from '@storybook/react-vite';
import icons from './code/icons.tsx?raw';
import { RespawnSweep } from './code/respawn-sweep.tsx';
import code from './code/respawn-sweep.tsx?raw';
import { DIRECTION, onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/TimerSweep',
  component: RespawnSweep,
  tags: ['autodocs'],
  args: { period: '8s', direction: 'drain', paused: false },
  argTypes: { period: TEXT, direction: DIRECTION },
  ...onStand('A shade over an icon, which a clock hand sweeps away.', {
    'respawn-sweep.tsx': code,
    'icons.tsx': icons,
  }),
} satisfies Meta<typeof RespawnSweep>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};
