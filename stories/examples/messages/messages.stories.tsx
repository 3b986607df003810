import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { PATIENCE } from '../../support/bench/checks.ts';
import '../../support/controls.css';
import { sampleDocs } from '../../support/sample-docs.tsx';
import { Radio } from './radio.tsx';
import code from './radio.tsx?raw';
import signalCode from './signal.tsx?raw';

const meta = {
  title: 'Examples/Messages',
  component: Radio,
  tags: ['autodocs'],
  parameters: sampleDocs({
    about:
      'Two panels talk over one bus, with a delay. Click a message in flight to cancel it, or change the scene to drop them all.',
    manual: 'messages-and-workers',
    files: { 'radio.tsx': code, 'signal.tsx': signalCode },
  }),
} satisfies Meta<typeof Radio>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const SceneChangeDropsMessagesInFlight: Story = {
  tags: ['!dev', '!autodocs'],
  async play({ canvas, userEvent }) {
    const press = (name: string): Promise<void> => userEvent.click(canvas.getByRole('button', { name }));
    await press('Drive north');
    await press('Change scene: Moon');
    await press('Change scene: Mars');
    // It has the same delay and was sent later, so by its arrival the first would have come too.
    await press('Take a photo');
    const heard = canvas.getByRole('log', { name: 'Heard on Mars' });
    await waitFor(() => expect(heard).toHaveTextContent('Take a photo'), PATIENCE);
    await expect(heard).not.toHaveTextContent('Drive north');
  },
};
