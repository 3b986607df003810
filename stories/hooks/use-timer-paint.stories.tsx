import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { onBench } from '../support/sample-docs.tsx';
import { visit } from '../support/visit/visit.ts';
import { Sunrise } from './code/sunrise.tsx';
import code from './code/sunrise.tsx?raw';

const meta = {
  title: 'Hooks/Showing time/useTimerPaint',
  component: Sunrise,
  tags: ['autodocs'],
  args: { dayLength: '5s' },
  argTypes: {
    dayLength: { control: 'text' },
    resolution: {
      control: { type: 'inline-radio', labels: { undefined: 'none' } },
      options: [undefined, '100ms', '500ms'],
    },
  },
  ...onBench({
    about: 'Draws a timer straight to the DOM or a canvas, with no render. The widgets are drawn the same way.',
    hint: 'Slow time down in the toolbar, or choose a resolution in the controls.',
    manual: 'hooks#rendering-from-a-timer',
    files: { 'sunrise.tsx': code },
  }),
} satisfies Meta<typeof Sunrise>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Live: Story = {};

export const AsHinted: Story = {
  tags: ['!dev', '!autodocs'],
  ...visit(async ({ find, setControls }, clock) => {
    const placesInASecond = async (): Promise<number> => {
      const places = new Set<string | null>();
      for (let frame = 0; frame < 10; frame++) {
        await clock.advance('100ms');
        places.add(find('.stage circle').getAttribute('transform'));
      }
      return places.size;
    };
    await expect(await placesInASecond()).toBe(10);
    setControls({ resolution: '500ms' });
    await expect(await placesInASecond()).toBe(3);
  }),
};
