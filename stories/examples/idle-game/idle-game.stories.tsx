import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { checked, framed } from '../everyday/frame.tsx';
import view from './colony-view.tsx?raw';
import colony from './colony.ts?raw';
import focusKeeper from './focus-keeper.tsx?raw';
import { IdleGame } from './idle-game.tsx';
import code from './idle-game.tsx?raw';

const meta = {
  title: 'Examples/Idle game',
  component: IdleGame,
  tags: ['autodocs'],
  ...framed({
    about:
      '`usePersistedGame` saves the whole colony, plays the time away out as if the page had been open, and lets one tab play.',
    hint: 'Queue some buildings, double the gold, and go away. Or open a second tab.',
    canLeave: true,
    clock: 'frame',
    manual: 'offline-progress',
    files: { 'idle-game.tsx': code, 'colony.ts': colony, 'colony-view.tsx': view, 'focus-keeper.tsx': focusKeeper },
  }),
} satisfies Meta<typeof IdleGame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const PlaysTheNightOut: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(
    async ({ canvas, userEvent }, clock) => {
      for (const name of [/^Mine/, /^Quarry/, /^Double/, /^Speed/, /^Go away/]) {
        await userEvent.click(await canvas.findByText(name, { selector: 'button, label' }));
      }
      await clock.step(0);
      // One mine pays double for 10 s, two for the rest of the 2 minutes, and then singly. The quarry stands at 30 s.
      await expect(await canvas.findByRole('status')).toHaveTextContent(
        'for 8 hours: +57,820 gold, +9,590 ore, 2 built',
      );
      await expect(canvas.getByRole('group', { name: 'Colony' })).toHaveFocus();
    },
    ['colony', 'colony-skipped'],
  ),
};
