import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import type { Duration } from 'tickloom';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { QuickDraw } from './code/quick-draw.tsx';
import code from './code/quick-draw.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useWait',
  component: QuickDraw,
  tags: ['autodocs'],
  args: { limit: '1s' },
  argTypes: { limit: { control: 'text' } },
  ...onBench({
    about:
      'Lets an async handler wait for a time, for frames, or for a test to pass. A wait gives `false` if it is cut short.',
    hint: 'Start a duel, and fire on “Draw!”. Then start one and unmount.',
    manual: 'hooks#timers-in-handlers',
    files: { 'quick-draw.tsx': code },
  }),
} satisfies Meta<typeof QuickDraw>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ disabledButtons, logOf, press, sees, toggleMounted }, clock) => {
    await press('Start a duel');
    await expect(disabledButtons()).toEqual(['Fire']);
    await clock.advance('2s');
    await press('Fire');
    await clock.advance('100ms');
    await sees('output', 'You win');
    await press('Start a duel');
    await toggleMounted();
    await expect(await logOf('wait')).toEqual(['gave true', 'gave false']);
  }),
};

export const ABadLimitEndsTheDuel: Story = {
  tags: ['!dev', '!autodocs'],
  args: { limit: 'soon' as Duration },
  parameters: { test: { dangerouslyIgnoreUnhandledErrors: true } },
  ...visit(async ({ button, canvas, press, sees, setControls }, clock) => {
    await press('Start a duel');
    await clock.advance('2s');
    await sees('output', 'No duel');
    await expect(await canvas.findByRole('alert')).toHaveTextContent('soon');
    await expect(button('Start a duel')).toHaveAttribute('aria-disabled', 'false');
    // The notice goes with the next change of a control.
    setControls({ limit: '1s' });
  }),
};
