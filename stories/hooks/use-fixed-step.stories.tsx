import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { BouncingBall } from './code/bouncing-ball.tsx';
import code from './code/bouncing-ball.tsx?raw';

const meta = {
  title: 'Hooks/Games/useFixedStep',
  component: BouncingBall,
  tags: ['autodocs'],
  args: { step: '100ms', maxSteps: 10 },
  argTypes: {
    step: { control: 'inline-radio', options: ['20ms', '50ms', '100ms', '200ms'] },
    maxSteps: { control: { type: 'range', min: 1, max: 30, step: 1 } },
  },
  ...onBench({
    about: 'A scheduler that moves in whole steps, so that a simulation runs alike at any frame rate.',
    hint: 'Both balls show one body. The right one is drawn between its last two steps.',
    canStall: true,
    manual: 'games#a-fixed-step',
    files: { 'bouncing-ball.tsx': code },
  }),
} satisfies Meta<typeof BouncingBall>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find }, clock) => {
    const heightAt = (x: number): number => Number(find(`.stage [cx="${x}"]`).getAttribute('cy'));
    await clock.advance('500ms');
    const [stepped, blended] = [heightAt(45), heightAt(115)];
    await clock.step('50ms');
    await expect(heightAt(45)).toBe(stepped);
    await expect(heightAt(115)).toBeCloseTo((stepped + blended) / 2);
    await expect(blended).toBeLessThan(stepped);
  }),
};
