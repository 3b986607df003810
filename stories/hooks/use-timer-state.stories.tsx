import type { Meta, StoryObj } from '@storybook/react-vite';
import { worksThenUnmounts } from '../support/bench/checks.ts';
import { onBench } from '../support/sample-docs.tsx';
import { Tea } from './code/tea.tsx';
import code from './code/tea.tsx?raw';

const meta = {
  title: 'Hooks/Showing time/useTimerState',
  component: Tea,
  tags: ['autodocs'],
  args: { resolution: '1s' },
  argTypes: { resolution: { control: 'inline-radio', options: [undefined, '250ms', '1s', '2s'] } },
  ...onBench({
    about:
      'A handle causes no render. This hook renders from one: on each change of state, and as often as `resolution` says.',
    hint: 'Each dot in the lower lane is a render. Change the resolution in the controls.',
    manual: 'hooks',
    files: { 'tea.tsx': code },
  }),
} satisfies Meta<typeof Tea>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const UnmountEndsItsTimers: Story = {
  tags: ['!dev', '!autodocs'],
  play: worksThenUnmounts({ press: 'Pause', logs: 'render paused' }),
};
