import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { Loader } from './code/loader.tsx';
import code from './code/loader.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useDelayedFlag',
  component: Loader,
  tags: ['autodocs'],
  args: { delay: '300ms', minDuration: '500ms' },
  argTypes: { delay: { control: 'text' }, minDuration: { control: 'text' } },
  ...onBench({
    about:
      'Gives a flag for a spinner that never flashes. It turns true only after `delay`, and then stays for at least `minDuration`.',
    hint: 'Try each load. The quickest shows no “Loading…”, and the next keeps it long enough to read.',
    manual: 'everyday#spinners',
    files: { 'loader.tsx': code },
  }),
} satisfies Meta<typeof Loader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find, logOf, press, sees }, clock) => {
    await press('Load in 100ms');
    await clock.advance('1s');
    await sees('output', 'Page 2');
    await expect(await logOf('flag')).toEqual(['is false']);
    await press('Load in 400ms');
    await clock.advance('700ms');
    await expect(find('output')).toHaveTextContent('Loading…');
    await clock.advance('100ms');
    await sees('output', 'Page 3');
    await press('Load in 2s');
    await clock.advance('1900ms');
    await expect(find('output')).toHaveTextContent('Loading…');
    await clock.advance('100ms');
    await sees('output', 'Page 4');
  }),
};
