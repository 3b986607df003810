import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Orbit } from './code/orbit.tsx';
import code from './code/orbit.tsx?raw';

const meta = {
  title: 'Hooks/Animation/useEveryFrame',
  component: Orbit,
  tags: ['autodocs'],
  args: { degreesPerSecond: 90, maxDelta: '250ms', paused: false },
  argTypes: {
    degreesPerSecond: { control: { type: 'range', min: -360, max: 360, step: 10 } },
    maxDelta: { control: 'text' },
  },
  ...onBench({
    about: 'The update loop: calls back in each frame with the scope time since the last one.',
    hint: 'Stall the page: maxDelta keeps the planet from leaping ahead.',
    canStall: true,
    manual: 'hooks#the-basic-hooks',
    files: { 'orbit.tsx': code },
  }),
} satisfies Meta<typeof Orbit>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find }, clock) => {
    const angle = (): number => Number(/[\d.]+/.exec(find('.stage [transform]').getAttribute('transform')!));
    await clock.advance('1s');
    const before = angle();
    await clock.step('2s');
    // 90 degrees a second, for the 250 ms of `maxDelta`.
    await expect(angle() - before).toBeCloseTo(22.5);
  }),
};
