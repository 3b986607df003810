import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Gallery } from './gallery.tsx';

const meta = { title: 'Widgets/Gallery', component: Gallery } satisfies Meta<typeof Gallery>;

export default meta;

export const EveryState: StoryObj<typeof meta> = { name: 'Gallery' };

export const HotkeysChangeNothing: StoryObj<typeof meta> = {
  tags: ['!dev'],
  async play({ canvasElement, userEvent }) {
    const charges = (): (string | null)[] =>
      [...canvasElement.querySelectorAll('[data-charges]')].map((button) => button.getAttribute('data-charges'));
    const before = charges();
    await expect(before).toContain('1');
    await userEvent.keyboard('qw');
    await new Promise(requestAnimationFrame);
    await expect(charges()).toEqual(before);
  },
};
