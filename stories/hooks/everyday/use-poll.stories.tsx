import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import server from './code/mock-server.ts?raw';
import { ServerStatus } from './code/server-status.tsx';
import code from './code/server-status.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/usePoll',
  component: ServerStatus,
  tags: ['autodocs'],
  args: { period: '2s', latency: '500ms' },
  argTypes: { period: { control: 'text' }, latency: { control: 'text' } },
  ...onBench({
    about:
      'Calls a task, and again a period after each call has ended or timed out. It backs off after failures, and rests while the page is hidden or offline.',
    hint: 'Switch the server off: each wait is about twice the last. Switch it on, and ask now.',
    manual: 'everyday#polling',
    files: { 'server-status.tsx': code, 'mock-server.ts': server },
  }),
} satisfies Meta<typeof ServerStatus>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, find, logOf, press, sees, userEvent }, clock) => {
    await clock.advance('1s');
    await sees('output', 'Answer 1');
    await userEvent.click(canvas.getByRole('switch', { name: 'Server' }));
    await clock.advance('2100ms');
    await sees('output', 'No answer');
    await sees('.stage p', 'Retrying in 4 s');
    // The wait is shortened by a random share of up to a fifth.
    await clock.advance('4500ms');
    await expect(find('.stage p')).toHaveTextContent(/^Retrying in [678] s$/);
    await userEvent.click(canvas.getByRole('switch', { name: 'Server' }));
    await press('Ask now');
    await clock.advance('600ms');
    await sees('output', 'Answer 4');
    await sees('.stage p', 'Asking again in 2 s');
    await expect((await logOf('poll')).filter((line) => line === 'failed')).toHaveLength(2);
  }),
};

export const ShowsABadLatency: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ canvas, setControls }, clock) => {
    setControls({ latency: 'soon' });
    await clock.advance('3s');
    await expect(canvas.getByRole('alert')).toHaveTextContent(/must be a duration.*soon/);
  }),
};

export const NeverOverlaps: Story = {
  tags: ['!dev', '!autodocs'],
  args: { latency: '3s' },
  ...visit(async ({ logOf }, clock) => {
    await clock.advance('9s');
    await expect(await logOf('poll')).toEqual(['called', 'succeeded', 'called', 'succeeded']);
  }),
};
