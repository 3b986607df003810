import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { visitLive } from './support/visit/visit.ts';
import { WelcomePage } from './welcome/welcome-page.tsx';

const meta = {
  title: 'Welcome',
  component: WelcomePage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof WelcomePage>;

export default meta;

export const Welcome: StoryObj<typeof meta> = {};

export const AsHinted: StoryObj<typeof meta> = {
  tags: ['!dev'],
  ...visitLive(async ({ find, frames, setPace, step }) => {
    const seconds = (): number => parseFloat(find('.clock').textContent);
    setPace({ paused: true, scale: 6 });
    step();
    const before = seconds();
    await frames(5);
    await expect(seconds()).toBe(before);
    step();
    await expect(seconds() - before).toBeCloseTo(0.1, 1);
  }),
};
