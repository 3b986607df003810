import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TimerProvider } from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { Arena } from './arena.tsx';

/** A one-minute boss fight on the public API alone. Start reading at `arena.tsx`, then `skill-book.ts`, `use-player.ts` and `boss.tsx`. */
const meta = {
  title: 'Examples/Arena',
  component: Arena,
  // On the page's own clock the toolbar pauses a scope, which the CSS animations follow too.
  parameters: { layout: 'fullscreen', clock: 'frame' },
} satisfies Meta<typeof Arena>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Play: Story = { name: 'Arena' };

/** Behind the title menu the fight is inert, so the accessibility check sees it only here. */
export const MidFight: Story = {
  tags: ['!dev'],
  loaders: () => ({ clock: createTestClock({ frameMs: 500 }) }),
  render: (_, { loaded }) => (
    <TimerProvider clock={loaded.clock}>
      <Arena />
    </TimerProvider>
  ),
  async play({ canvas, loaded, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Fight' }));
    await loaded.clock.advance('2s');
    await userEvent.keyboard('sw');
    await loaded.clock.advance('2.5s');
    await userEvent.keyboard('e');
    await expect(canvas.getByRole('group', { name: 'Hasted' })).toBeVisible();
    await expect(canvas.getByRole('progressbar', { name: 'Blow on spot 2' })).toBeInTheDocument();
    await expect(await canvas.findByRole('progressbar', { name: 'Meteor cast' })).toBeVisible();
  },
};
