import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { checked, framed } from './frame.tsx';
import { Toasts } from './toasts.tsx';
import code from './toasts.tsx?raw';

const meta = {
  title: 'Examples/Toasts',
  component: Toasts,
  tags: ['autodocs'],
  ...framed({
    about: 'A toast closes after five seconds, not counting the time for which it is hovered or focused.',
    hint: 'Save a few drafts, then point at a toast or tab into it.',
    manual: 'hooks',
    files: { 'toasts.tsx': code },
  }),
} satisfies Meta<typeof Toasts>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const WaitsForHoverAndFocus: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    await userEvent.click(canvas.getByText('Save draft'));
    const toast = canvas.getByRole('listitem');
    await clock.advance('3s');
    await userEvent.hover(toast);
    await clock.advance('6s');
    await userEvent.tab();
    await userEvent.unhover(toast);
    await clock.advance('6s');
    await userEvent.tab({ shift: true });
    await clock.advance(1999);
    await expect(toast).toBeInTheDocument();
    await clock.advance(1);
    await expect(toast).not.toBeInTheDocument();
  }),
};
