import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { SearchBox } from './code/search-box.tsx';
import code from './code/search-box.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useDebouncedValue',
  component: SearchBox,
  tags: ['autodocs'],
  args: { wait: '500ms' },
  argTypes: { wait: { control: 'text' } },
  ...onBench({
    about: 'Gives a value once it has stayed the same for a while. The first value comes at once.',
    hint: 'Type “swift” quickly. There is one search, when you stop.',
    manual: 'everyday#debounce-and-throttle',
    files: { 'search-box.tsx': code },
  }),
} satisfies Meta<typeof SearchBox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, find, logOf, sees, userEvent }, clock) => {
    for (const letter of 'swift') {
      await userEvent.type(canvas.getByRole('searchbox'), letter);
      await clock.advance('400ms');
    }
    await expect(find('output')).toHaveTextContent('9 found');
    await clock.advance('100ms');
    await sees('output', '1 found');
    await expect(await logOf('debounced')).toEqual(['is ""', 'is "swift"']);
  }),
};
