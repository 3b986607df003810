import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { PATIENCE } from '../../support/bench/checks.ts';
import { onBench } from '../../support/sample-docs.tsx';
import { visit, visitLive } from '../../support/visit/visit.ts';
import { WorldClock } from './code/world-clock.tsx';
import code from './code/world-clock.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useNow',
  component: WorldClock,
  tags: ['autodocs'],
  args: { resolution: '1s' },
  argTypes: { resolution: { control: 'text' } },
  ...onBench({
    about: 'Gives the wall time, rounded down, and renders when that changes.',
    hint: 'It renders as each second turns. Set the resolution to 5s in the controls.',
    realTime: true,
    manual: 'clocks#the-present-and-relative-times',
    files: { 'world-clock.tsx': code },
  }),
} satisfies Meta<typeof WorldClock>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find, logOf, sees, setControls }, clock) => {
    const tokyo = '.stage ul > :last-child > time';
    clock.wallTime = Date.parse('2030-01-01T00:00:00Z');
    await clock.advance('2500ms');
    await sees(tokyo, '09:00:02');
    setControls({ resolution: '5s' });
    await clock.advance('2400ms');
    await expect(find(tokyo)).toHaveTextContent('09:00:00');
    await clock.advance('100ms');
    await sees(tokyo, '09:00:05');
    await expect((await logOf('render')).at(-1)).toBe(`shows ${find('output').textContent}`);
  }),
};

export const ItsTimeLineIgnoresTheToolbarToo: Story = {
  tags: ['!dev', '!autodocs'],
  ...visitLive(async ({ find, frames, setPace }) => {
    setPace({ paused: true });
    await frames(2);
    const before = find('.clock').textContent;
    await waitFor(() => expect(find('.clock').textContent).not.toBe(before), PATIENCE);
  }),
};
