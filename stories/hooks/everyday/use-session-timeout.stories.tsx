import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { withOuterInput } from '../../support/with-outer-input.tsx';
import { SessionGuard } from './code/session-guard.tsx';
import code from './code/session-guard.tsx?raw';

const meta = {
  title: 'Hooks/Everyday/useSessionTimeout',
  component: SessionGuard,
  tags: ['autodocs'],
  args: { after: '15s', warnBefore: '10s' },
  argTypes: { after: { control: 'text' }, warnBefore: { control: 'text' } },
  ...onBench({
    about: 'Ends a session that has had no input for a while, in any tab, open or closed.',
    hint: 'Sign in, and keep your hands off. Reloading or unmounting gains you no time. Staying in one tab keeps all signed in.',
    realTime: true,
    manual: 'autosave-and-sessions#session-timeouts',
    files: { 'session-guard.tsx': code },
    clock: 'frame',
  }),
} satisfies Meta<typeof SessionGuard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = { decorators: [withOuterInput] };

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  beforeEach: () => localStorage.removeItem('session'),
  ...visit(async ({ logOf, press, sees, toggleMounted }, clock) => {
    await press('Sign in');
    await clock.advance('5s');
    await sees('output', 'Still there?');
    await press('Stay signed in');
    await toggleMounted();
    await clock.advance('14s');
    await toggleMounted();
    await sees('[role="timer"]', '0:01');
    await clock.advance('1100ms');
    await sees('output', 'Signed out');
    await expect((await logOf('status')).at(-1)).toBe('is "signed out"');
  }),
};
