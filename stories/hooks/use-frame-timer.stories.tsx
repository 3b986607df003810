import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visitLive } from '../support/visit/visit.ts';
import { Sprite } from './code/sprite.tsx';
import code from './code/sprite.tsx?raw';

const meta = {
  title: 'Hooks/Basics/useFrameTimer',
  component: Sprite,
  tags: ['autodocs'],
  args: { frames: 12 },
  argTypes: { frames: { control: { type: 'range', min: 1, max: 60, step: 1 } } },
  ...onBench({
    about: 'Counts drawn frames, not milliseconds: once, or `times` times.',
    hint: 'Press Step in the toolbar to count the frames. Its speed setting changes nothing here.',
    canStall: true,
    manual: 'hooks#the-basic-hooks',
    files: { 'sprite.tsx': code },
  }),
} satisfies Meta<typeof Sprite>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visitLive(async ({ logOf, setPace, step }) => {
    const poses = async (): Promise<number> => (await logOf('pose')).length;
    for (const scale of [1, 10]) {
      setPace({ paused: true, scale });
      const before = await poses();
      for (let frame = 0; frame < 24; frame++) step();
      await expect(await poses()).toBe(before + 2);
    }
  }),
};
