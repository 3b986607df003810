import type { Meta, StoryObj } from '@storybook/react-vite';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Mine } from './code/mine.tsx';
import code from './code/mine.tsx?raw';

const meta = {
  title: 'Hooks/Saving/usePersistedGame',
  component: Mine,
  tags: ['autodocs'],
  args: { storageKey: 'playground-mine' },
  ...onBench({
    about:
      'Keeps a whole game in storage, its state with its timers. It plays the time away out, and lets one tab play.',
    hint: 'Hire a miner. Then unmount or reload: the gold for the time away is there. A new storageKey starts a new game.',
    clock: 'frame',
    manual: 'offline-progress#a-saved-game',
    files: { 'mine.tsx': code },
  }),
} satisfies Meta<typeof Mine>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  args: { storageKey: `check-mine-${Date.now()}` },
  ...visit(async ({ press, sees, seesLogged, toggleMounted }, clock) => {
    await sees('output', '0 gold');
    await clock.advance('6s');
    await press(/^Hire/);
    await sees('output', '1 gold');
    await toggleMounted();
    await clock.advance('10s');
    await toggleMounted();
    await clock.advance(0);
    await sees('output', '21 gold');
    await seesLogged('playing, after 10.0 s away');
  }),
};
