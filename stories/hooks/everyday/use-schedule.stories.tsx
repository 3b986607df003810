import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { DailySpins } from './code/daily-spins.tsx';
import code from './code/daily-spins.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useSchedule',
  component: DailySpins,
  tags: ['autodocs'],
  args: { every: '10s' },
  argTypes: { every: { control: 'text' } },
  ...onBench({
    about: 'Calls back at each date of a schedule: once for any that it missed, and never twice for one.',
    hint: 'Use up the spins. They come back when the day turns.',
    realTime: true,
    manual: 'clocks#schedules',
    files: { 'daily-spins.tsx': code },
  }),
} satisfies Meta<typeof DailySpins>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AtMidnight: Story = { name: 'At local midnight', args: { every: undefined } };

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, press, sees }, clock) => {
    for (let spin = 0; spin < 3; spin++) await press('Spin');
    await sees('output', 'Free spins: 0');
    await expect(disabledButtons()).toEqual(['Spin']);
    await clock.advance('10s');
    await sees('output', 'Free spins: 3');
  }),
};

export const OnceForMissedDaysThenAtMidnight: Story = {
  tags: ['!dev', '!autodocs'],
  args: { every: undefined },
  ...visit(async ({ logOf, press, sees }, clock) => {
    await press('Spin');
    const wakesAt = new Date(clock.wallTime);
    wakesAt.setDate(wakesAt.getDate() + 3);
    clock.wallTime = wakesAt.setHours(23, 59, 50, 0);
    await clock.advance('1s');
    await sees('output', 'Free spins: 3');
    await sees('[role="timer"]', '9 seconds');
    await press('Spin');
    await clock.advance('9s');
    await sees('output', 'Free spins: 3');
    await expect((await logOf('reset')).filter((line) => line.startsWith('fired'))).toHaveLength(2);
  }),
};
