import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { Dimmer } from './code/dimmer.tsx';
import code from './code/dimmer.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useThrottledCallback',
  component: Dimmer,
  tags: ['autodocs'],
  args: { wait: '500ms' },
  argTypes: { wait: { control: 'text' } },
  ...onBench({
    about:
      'Gives a function that calls yours at once, and then never twice within the wait. The last call is not lost.',
    hint: 'Drag the slider to and fro. The lamp hears twice a second, and ends where you let go.',
    manual: 'everyday#debounce-and-throttle',
    files: { 'dimmer.tsx': code },
  }),
} satisfies Meta<typeof Dimmer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, logOf, sees }, clock) => {
    for (const value of [60, 70, 80, 90, 40]) {
      await fireEvent.change(canvas.getByRole('slider'), { target: { value } });
      await clock.advance('200ms');
    }
    await sees('output', 'The lamp is at 40%');
    await expect(await logOf('send')).toEqual([60, 80, 40].map((level) => `called with ${level}`));
  }),
};
