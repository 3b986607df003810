import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit, visitLive } from '../support/visit/visit.ts';
import { World } from './code/world.tsx';
import code from './code/world.tsx?raw';

const meta = {
  title: 'Hooks/Scopes/Nested scopes',
  component: World,
  tags: ['autodocs'],
  args: { worldScale: 1, swampScale: 0.5 },
  argTypes: {
    worldScale: { control: { type: 'range', min: 0, max: 4, step: 0.25 } },
    swampScale: { control: { type: 'range', min: 0, max: 4, step: 0.25 } },
  },
  ...onBench({
    about:
      'A provider inside another is a scope of it. Scales multiply and a pause reaches all the way down, except into a scope that is `independent`.',
    hint: 'All three ask for one beat a second. Pause the world: the menu goes on. It ignores the toolbar’s speed too, but the toolbar’s Pause stops the clock of all three.',
    manual: 'scheduler#schedulers-and-scopes',
    files: { 'world.tsx': code },
  }),
} satisfies Meta<typeof World>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ logOf, press }, clock) => {
    await clock.advance('2s');
    await press('Pause the world');
    await clock.advance('2s');
    await expect(await logOf('hero')).toEqual(['running', 'fired', 'fired', 'paused with its scope']);
    await expect(await logOf('swamp troll')).toEqual(['running', 'fired', 'paused with its scope']);
    await expect(await logOf('menu')).toEqual(['running', 'fired', 'fired', 'fired', 'fired']);
  }),
};

export const TheMenuObeysOnlyTheToolbarsPause: Story = {
  tags: ['!dev', '!autodocs'],
  ...visitLive(async ({ find, frames, logOf, seesLogged, setPace }) => {
    setPace({ scale: 0 });
    const heroLog = await logOf('hero');
    await seesLogged('menu fired');
    await expect(await logOf('hero')).toEqual(heroLog);

    setPace({ paused: true });
    await frames(2);
    const picture = find('.stage').innerHTML;
    await frames(10);
    await expect(find('.stage').innerHTML).toBe(picture);
  }),
};
