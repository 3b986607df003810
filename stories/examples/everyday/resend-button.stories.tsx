import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { checked, framed } from './frame.tsx';
import { ResendButton } from './resend-button.tsx';
import code from './resend-button.tsx?raw';

const meta = {
  title: 'Examples/Resend button',
  component: ResendButton,
  tags: ['autodocs'],
  args: { onSend: fn() },
  argTypes: { onSend: { table: { disable: true } } },
  ...framed({
    about: 'A cooldown that is saved, so neither a reload nor a second tab gets round it.',
    hint: 'Send a code, then reload this page, or leave and come back.',
    canLeave: true,
    clock: 'frame',
    manual: 'saving',
    files: { 'resend-button.tsx': code },
  }),
} satisfies Meta<typeof ResendButton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const SurvivesLeaving: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(
    async ({ args, canvas, userEvent }, clock) => {
      await userEvent.click(canvas.getByText('Send a code'));
      await canvas.findByRole('timer');
      await userEvent.click(canvas.getByText('Leave'));
      await clock.advance('12s');
      await userEvent.click(canvas.getByText('Come back'));
      await expect(canvas.getByRole('timer')).toHaveTextContent('0:18');
      await userEvent.click(canvas.getByText('Resend in'));
      await expect(args.onSend).toHaveBeenCalledOnce();
      await clock.advance('18s');
      await userEvent.click(canvas.getByText('Send a code'));
      await waitFor(() => expect(args.onSend).toHaveBeenCalledTimes(2));
    },
    ['resend-code'],
  ),
};
