import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Duration } from 'tickloom';
import { expect } from 'storybook/test';
import { checked, framed, untilCalling } from './frame.tsx';
import { IdleGame } from './idle-game.tsx';
import code from './idle-game.tsx?raw';

const meta = {
  title: 'Examples/Idle game',
  component: IdleGame,
  tags: ['autodocs'],
  ...framed({
    about:
      'A saved repeat pays for the time away in one call, up to eight hours of it, and once however many tabs are open.',
    hint: 'Leave, or close this tab, and come back in a while. Or play in two tabs at once.',
    canLeave: true,
    clock: 'frame',
    manual: 'saving',
    files: { 'idle-game.tsx': code },
  }),
} satisfies Meta<typeof IdleGame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const PaysForTimeAway: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(
    async ({ canvas, userEvent }, clock) => {
      const goldAfter = async (away: Duration): Promise<string | null> => {
        await userEvent.click(canvas.getByText('Leave'));
        await clock.step(away);
        await userEvent.click(canvas.getByText('Come back'));
        await untilCalling('mine-timer');
        await clock.step(0);
        return canvas.getByRole('heading').textContent;
      };
      await untilCalling('mine-timer');
      await clock.advance('4s');
      await expect(await goldAfter('1m')).toBe(`${10 + 150} gold`);
      await expect(await goldAfter('3d')).toBe(`${160 + 8 * 60 * 150} gold`);
    },
    ['mine-gold', 'mine-timer'],
  ),
};
