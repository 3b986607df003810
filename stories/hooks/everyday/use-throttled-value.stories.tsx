import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { Preview } from './code/preview.tsx';
import code from './code/preview.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useThrottledValue',
  component: Preview,
  tags: ['autodocs'],
  args: { wait: '1s' },
  argTypes: { wait: { control: 'text' } },
  ...onBench({
    about:
      'Gives a value that changes at most once in each wait. Unlike a debounced one, it keeps up while the changes go on.',
    hint: 'Type without a break. The preview catches up once a second.',
    manual: 'everyday#debounce-and-throttle',
    files: { 'preview.tsx': code },
  }),
} satisfies Meta<typeof Preview>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, logOf, sees, userEvent }, clock) => {
    for (const letter of 'Extra') {
      await userEvent.type(canvas.getByRole('textbox'), letter);
      await clock.advance('400ms');
    }
    await sees('output', 'Extra');
    await expect(await logOf('throttled')).toEqual(['', 'E', 'Ext', 'Extra'].map((text) => `is "${text}"`));
  }),
};
