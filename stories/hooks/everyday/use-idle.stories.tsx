import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { IdleLogout } from './code/idle-logout.tsx';
import code from './code/idle-logout.tsx?raw';

const forgetActivity = (): void => localStorage.removeItem('tickloom-idle:account');

const meta = {
  title: 'Hooks/Everyday/useIdle',
  component: IdleLogout,
  tags: ['autodocs'],
  args: { after: '15s', warnBefore: '10s' },
  argTypes: { after: { control: 'text' }, warnBefore: { control: 'text' } },
  ...onBench({
    about:
      'Says when the page has had no input for a while, with a warning first. Tabs with one `shareAs` share their activity. It runs on real time, whatever the toolbar’s pause and speed.',
    hint: 'Keep your hands off for five seconds. Open this page in a second tab too: staying in one keeps both signed in.',
    manual: 'everyday',
    files: { 'idle-logout.tsx': code },
    clock: 'frame',
  }),
} satisfies Meta<typeof IdleLogout>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  beforeEach: forgetActivity,
  ...visit(async ({ find, logOf, press, sees, userEvent }, clock) => {
    await clock.advance('4s');
    await userEvent.keyboard('x');
    await clock.advance('4s');
    await expect(find('output')).toHaveTextContent('Signed in');
    await clock.advance('1s');
    await sees('output', 'Still there?');
    await press('Stay signed in');
    await clock.advance('14s');
    await sees('[role="timer"]', '0:01');
    await clock.advance('1s');
    await sees('output', 'Signed out');
    await press('Sign in again');
    await sees('output', 'Signed in');
    await expect(await logOf('status')).toContain('is "warning"');
  }),
};

export const StayingInOneKeepsBoth: Story = {
  tags: ['!dev', '!autodocs'],
  beforeEach: forgetActivity,
  render: (args) => (
    <>
      <IdleLogout {...args} />
      <IdleLogout {...args} />
    </>
  ),
  ...visit(async ({ canvas, userEvent }, clock) => {
    const headings = (): string[] =>
      canvas.getAllByText(/./, { selector: 'output' }).map(({ textContent }) => textContent);
    await clock.advance('6s');
    await expect(headings()).toEqual(['Still there?', 'Still there?']);
    // A click is no activity during the warning, so the first can only learn of it through the storage.
    await userEvent.click(canvas.getAllByRole('button', { name: 'Stay signed in' })[1]!);
    await clock.advance('1s');
    await expect(headings()).toEqual(['Signed in', 'Signed in']);
    await clock.advance('15s');
    await expect(headings()).toEqual(['Signed out', 'Signed out']);
  }),
};
