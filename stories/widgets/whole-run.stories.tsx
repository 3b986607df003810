import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChannelledSpell } from './code/channelled-spell.tsx';
import code from './code/channelled-spell.tsx?raw';
import { DIRECTION, onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/Whole run',
  component: ChannelledSpell,
  tags: ['autodocs'],
  args: { period: '2s', times: 5, span: 'run', direction: 'drain', paused: false },
  argTypes: {
    period: TEXT,
    times: { control: { type: 'range', min: 1, max: 12, step: 1 } },
    span: { control: 'inline-radio', options: ['period', 'run'] },
    direction: DIRECTION,
  },
  ...onStand(
    'With `span="run"`, a gauge draws all the periods of a counted repeat as one, with a mark for each.',
    {
      'channelled-spell.tsx': code,
    },
    'widgets#a-whole-run',
  ),
} satisfies Meta<typeof ChannelledSpell>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};
