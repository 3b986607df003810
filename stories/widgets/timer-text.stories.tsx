import type { Meta, StoryObj } from '@storybook/react-vite';
import { visit } from '../support/visit/visit.ts';
import { RoundClock } from './code/round-clock.tsx';
import code from './code/round-clock.tsx?raw';
import { onStand, TEXT } from './stand.tsx';

const meta = {
  title: 'Widgets/TimerText',
  component: RoundClock,
  tags: ['autodocs'],
  args: { duration: '1m', format: 'clock', paused: false },
  argTypes: {
    duration: TEXT,
    format: { control: 'inline-radio', options: ['clock', 'compact', 'long', 'short', 'narrow', 'hundredths'] },
    locale: { control: 'select', options: ['en', 'de', 'fr', 'ja', 'ar-EG'] },
  },
  ...onStand(
    'The time left, as text. Screen readers hear it only at the times in `announceAt`.',
    {
      'round-clock.tsx': code,
    },
    'widgets#text',
  ),
} satisfies Meta<typeof RoundClock>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const Compact: Story = { args: { duration: '15s', format: 'compact' } };

export const InWords: Story = {
  name: 'In words, in another language',
  args: { duration: '1m 30s', format: 'long', locale: 'de' },
};

/** The function is `hundredths`, in round-clock.tsx above. */
export const OwnFormat: Story = {
  name: 'With a format function',
  args: { format: 'hundredths' },
};

export const FollowsItsControls: Story = {
  tags: ['!dev', '!autodocs'],
  args: { duration: '2m' },
  ...visit(async ({ sees, setControls }) => {
    await sees('[role="timer"]', '2:00');
    setControls({ format: 'long', locale: 'en' });
    await sees('[role="timer"]', '2 minutes');
    setControls({ locale: 'de' });
    await sees('[role="timer"]', '2 Minuten');
    setControls({ format: 'hundredths' });
    await sees('[role="timer"]', '120.00 s');
  }),
};
