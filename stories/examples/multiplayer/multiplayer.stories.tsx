import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { checked, framed } from '../everyday/frame.tsx';
import { Multiplayer } from './multiplayer.tsx';
import code from './multiplayer.tsx?raw';
import server from './server.ts?raw';
import store from './store.ts?raw';

const meta = {
  title: 'Examples/Multiplayer',
  component: Multiplayer,
  tags: ['autodocs'],
  ...framed({
    about:
      'A HUD whose truth is on a server: `sync` corrects a predicted cast, and each poison is drawn from two dates.',
    hint: 'Cast, by a click or the key. Snapshots come up to 0.6 s late, and out of order. Then have the server reject casts.',
    clock: 'frame',
    realTime: true,
    manual: 'multiplayer',
    files: { 'multiplayer.tsx': code, 'store.ts': store, 'server.ts': server },
  }),
} satisfies Meta<typeof Multiplayer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const ChargesDoNotFlicker: Story = {
  tags: ['!dev', '!autodocs'],
  ...checked(async ({ canvas, userEvent }, clock) => {
    await clock.advance(0);
    await clock.advance('1500ms');
    const button = canvas.getByRole('button', { name: 'Venom bolt' });
    const chargesOver = async (steps: number): Promise<string> => {
      let seen = '';
      for (let step = 0; step < steps; step++) {
        if (!seen.endsWith(button.dataset.charges!)) seen += button.dataset.charges;
        await clock.advance(100);
      }
      return seen;
    };
    await userEvent.keyboard('[KeyQ]');
    await expect(await chargesOver(30)).toBe('1');
    await expect(canvas.getAllByRole('group', { name: 'Poison' })[0]).toHaveAttribute('data-status', 'running');
    await expect(await chargesOver(30)).toBe('12');
    await userEvent.click(canvas.getByRole('checkbox'));
    await userEvent.dblClick(canvas.getByText('Key: Q'));
    await expect(canvas.getByText('Key: Arrow up')).toHaveFocus();
    await userEvent.keyboard('[KeyQ][ArrowUp]');
    await expect(await chargesOver(15)).toBe('12');
    await expect(canvas.getByRole('status')).toHaveTextContent('Rejected');
  }),
};
