import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Launch } from './code/launch.tsx';
import code from './code/launch.tsx?raw';

const meta = {
  title: 'Hooks/Showing time/useCountdown',
  component: Launch,
  tags: ['autodocs'],
  args: { length: '10s', paused: false },
  argTypes: { length: { control: 'text' } },
  ...onBench({
    about: 'Counts down in whole seconds, split for display, and renders once for each.',
    hint: 'One render a second, and the last one lands exactly on the end.',
    manual: 'clocks#countdowns-and-stopwatches',
    files: { 'launch.tsx': code },
  }),
} satisfies Meta<typeof Launch>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UntilNewYear: Story = {
  name: 'Until a date, which ignores pause and speed',
  args: { length: { until: `${new Date().getFullYear() + 1}-01-01T00:00` } },
  argTypes: { length: { control: 'object' } },
  parameters: { realTime: true },
};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  args: { length: '3s' },
  ...visit(async ({ disabledButtons, logOf, sees }, clock) => {
    await clock.advance(2999);
    await sees('output', 'T − 00:00:01');
    await clock.advance(1);
    await sees('output', 'Lift-off!');
    await expect(await logOf('render')).toEqual([3, 2, 1, 0].map((left) => `shows ${left} s`));
    await expect(disabledButtons()).toEqual(['Add 10 s']);
  }),
};
