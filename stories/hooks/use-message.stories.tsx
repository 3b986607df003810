import type { Meta, StoryObj } from '@storybook/react-vite';
import { onBench } from '../support/sample-docs.tsx';
import { visitLive } from '../support/visit/visit.ts';
import { Archery } from './code/archery.tsx';
import code from './code/archery.tsx?raw';

const meta = {
  title: 'Hooks/Messages and workers/useMessage',
  component: Archery,
  tags: ['autodocs'],
  args: { flight: '2s' },
  argTypes: { flight: { control: 'text' } },
  ...onBench({
    about: 'Listens to one type of message while the component is mounted. A delayed message is an ordinary timer.',
    hint: 'Loose several arrows, then pause time in the toolbar: they hang in the air.',
    manual: 'messages-and-workers#messages',
    files: { 'archery.tsx': code },
  }),
} satisfies Meta<typeof Archery>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  args: { flight: '1h' },
  ...visitLive(async ({ frames, press, sees, setPace }) => {
    await press('Loose an arrow');
    await press('Loose an arrow');
    setPace({ paused: true, scale: 1e6 });
    await frames(5);
    await sees('output', '0 damage');
    setPace({ scale: 1e6 });
    await sees('output', '40 damage');
  }),
};
