import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { visit } from '../../support/visit/visit.ts';
import { CANVAS_KINDS, SPECIMENS } from './specimens.tsx';
import { Stress } from './stress.tsx';

const meta = {
  title: 'Widgets/Stress test',
  component: Stress,
  parameters: { clock: 'frame' },
} satisfies Meta<typeof Stress>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = { name: 'Stress test' };

export const RunsEveryKind: Story = {
  tags: ['!dev'],
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.selectOptions(canvas.getByLabelText('Number'), '50');
    for (const kind of Object.keys(SPECIMENS)) {
      await userEvent.selectOptions(canvas.getByLabelText('Kind'), kind);
      const running = (): NodeList => canvasElement.querySelectorAll('.stress > div > [data-status="running"]');
      await waitFor(() => expect(running()).toHaveLength(50), { timeout: 30_000 });
    }
    for (const kind of Object.keys(CANVAS_KINDS)) {
      await userEvent.selectOptions(canvas.getByLabelText('Kind'), kind);
      const picture = await canvas.findByRole<HTMLCanvasElement>('img', { name: '50 timers' });
      const before = picture.toDataURL();
      await waitFor(() => expect(picture.toDataURL() === before).toBe(false), { timeout: 30_000 });
    }
    const median = (): Element | null => canvas.getByText('Median frame').nextElementSibling;
    await waitFor(() => expect(median()).toHaveTextContent(/^\d+\.\d ms$/), { timeout: 30_000 });
  },
};

export const CountsOnlyWholeFrames: Story = {
  tags: ['!dev'],
  ...visit(async ({ canvas, userEvent }, clock) => {
    await clock.advance(190);
    await userEvent.selectOptions(canvas.getByLabelText('Number'), '0');
    await clock.advance('1s');
    await expect(canvas.getByText('Frames a second').nextElementSibling).toHaveTextContent(/^10$/);
  }),
};
