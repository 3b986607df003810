import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Tea } from './code/tea.tsx';
import code from './code/tea.tsx?raw';

const meta = {
  title: 'Hooks/Showing time/useTimerState',
  component: Tea,
  tags: ['autodocs'],
  args: { resolution: '1s' },
  argTypes: {
    resolution: {
      control: { type: 'inline-radio', labels: { undefined: 'none' } },
      options: [undefined, '250ms', '1s', '2s'],
    },
  },
  ...onBench({
    about:
      'A handle causes no render. This hook renders from one: on each change of state, and as often as `resolution` says.',
    hint: 'Each dot in the lower lane is a render. Change the resolution in the controls.',
    manual: 'hooks#rendering-from-a-timer',
    files: { 'tea.tsx': code },
  }),
} satisfies Meta<typeof Tea>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ logOf, setControls }, clock) => {
    const rendersInTwoSeconds = async (): Promise<number> => {
      const before = (await logOf('render')).length;
      await clock.advance('2s');
      return (await logOf('render')).length - before;
    };
    await expect(await rendersInTwoSeconds()).toBe(2);
    setControls({ resolution: '250ms' });
    await expect(await rendersInTwoSeconds()).toBe(8);
    setControls({ resolution: undefined });
    await expect(await rendersInTwoSeconds()).toBe(0);
  }),
};
