import type { Meta, StoryObj } from '@storybook/react-vite';
import { onBench } from '../../support/sample-docs.tsx';
import { visit } from '../../support/visit/visit.ts';
import { withOuterInput } from '../../support/with-outer-input.tsx';
import { Presence } from './code/presence.tsx';
import code from './code/presence.tsx?raw';

const forgetActivity = (): void => localStorage.removeItem('tickloom-idle:presence');

const meta = {
  title: 'Hooks/Everyday/useIdle',
  component: Presence,
  tags: ['autodocs'],
  args: { after: '5s' },
  argTypes: { after: { control: 'text' } },
  ...onBench({
    about:
      'Says when the page has had no input for a while: for presence and dimming. Tabs with one `shareAs` share their activity.',
    hint: 'Keep your hands off for five seconds, and then move the pointer or press a key.',
    realTime: true,
    manual: 'everyday#idle-users',
    files: { 'presence.tsx': code },
    clock: 'frame',
  }),
} satisfies Meta<typeof Presence>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = { decorators: [withOuterInput] };

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  beforeEach: forgetActivity,
  ...visit(async ({ sees, userEvent }, clock) => {
    await clock.advance('4s');
    await userEvent.keyboard('x');
    await clock.advance('4s');
    await sees('output', 'Here');
    await clock.advance('1s');
    await sees('output', 'Away');
    await userEvent.keyboard('x');
    await sees('output', 'Here');
  }),
};
