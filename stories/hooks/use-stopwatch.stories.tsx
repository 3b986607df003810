import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Laps } from './code/laps.tsx';
import code from './code/laps.tsx?raw';

const meta = {
  title: 'Hooks/Showing time/useStopwatch',
  component: Laps,
  tags: ['autodocs'],
  args: { resolution: '100ms' },
  argTypes: { resolution: { control: 'text' } },
  ...onBench({
    about:
      'Counts up, split for display, and renders once for each step of its `resolution`. Its handle has the exact time.',
    hint: 'Start, take a lap or two, stop and reset. Try a resolution of 10ms or 1s in the controls.',
    manual: 'clocks#countdowns-and-stopwatches',
    files: { 'laps.tsx': code },
  }),
} satisfies Meta<typeof Laps>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, find, logOf, press, sees, setControls }, clock) => {
    await press('Start');
    await clock.advance(1250);
    await sees('output', '0:01.20');
    await press('Lap');
    await clock.advance('2s');
    await press('Lap');
    await sees('.stage ul', 'Lap 1 1.25 sLap 2 2.00 s');
    await press('Stop');
    await clock.advance('1s');
    setControls({ resolution: '10ms' });
    await sees('output', '0:03.25');
    await press('Reset');
    await sees('output', '0:00.00');
    await expect(find('.stage ul')).toBeEmptyDOMElement();
    await expect(disabledButtons()).toEqual(['Lap', 'Reset']);
    await expect(await logOf('stopwatch')).toEqual(['started', 'paused', 'reset']);
    setControls({ resolution: '1s' });
    await press('Start');
    await clock.advance(1500);
    await sees('output', '0:01.00');
  }),
};
