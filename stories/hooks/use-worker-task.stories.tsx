import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visitLive } from '../support/visit/visit.ts';
import { Primes } from './code/primes.tsx';
import code from './code/primes.tsx?raw';
import workerCode from './code/primes.worker.ts?raw';

const meta = {
  title: 'Hooks/Messages and workers/useWorkerTask',
  component: Primes,
  tags: ['autodocs'],
  args: { limit: 5_000_000 },
  argTypes: { limit: { control: 'inline-radio', options: [1_000_000, 5_000_000, 30_000_000] } },
  ...onBench({
    about:
      'Runs a task of a worker pool, and renders its status, messages and result. The latest run wins, and unmounting cancels.',
    hint: 'Count: the time line keeps moving. Workers run in real time, whatever the toolbar says.',
    manual: 'messages-and-workers#workers',
    files: { 'primes.tsx': code, 'primes.worker.ts': workerCode },
  }),
} satisfies Meta<typeof Primes>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  args: { limit: 1000 },
  ...visitLive(async ({ disabledButtons, press, sees, setPace }) => {
    setPace({ paused: true });
    await press('Count');
    await sees('output', '168 primes');
    await expect(disabledButtons()).toEqual(['Cancel']);
  }),
};
